// Trains the tables behind the 2048 coach's figure. 2048/train.ts has the method.
import { Argument, Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { LAYOUTS, type Layout } from '../core/modes/2048/coach/chance/layouts';
import { encodeWeights } from '../core/modes/2048/coach/chance/table';
import { train, type Schedule } from './2048/train';
import { timed } from './timed';

const SCHEDULES: Record<Layout['name'], Schedule> = {
  small: { moves: 100e6, stretch: 32, lambda: 0.9, ceilingRate: 0.25, rate: 0.25 },
  classic: { moves: 55e6, stretch: 64, lambda: 0.93, ceilingRate: 0.6, rate: 0.07 },
  beyond: { moves: 30e6, stretch: 128, lambda: 0.98, ceilingRate: 0.6, rate: 0.07 },
};

new Command('npm run train:2048 --')
  .addArgument(new Argument('<table>', 'which to train').choices(Object.keys(SCHEDULES)))
  .action((name: string) => {
    for (const layout of LAYOUTS.filter((each) => each.name === name)) {
      const { result, ms } = timed(() => train(layout, SCHEDULES[layout.name]));
      const file = new URL(`../core/modes/2048/coach/chance/weights/${name}.txt`, import.meta.url);
      writeFileSync(file, encodeWeights(result));
      console.log(`${result.length} weights in ${(ms / 1000).toFixed(0)} s`);
    }
  })
  .parse();
