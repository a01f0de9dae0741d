import { Command } from 'commander';
import { fingerprint } from '../core/content/fingerprint';
import { setUp } from '../core/game/game';
import { percent } from '../core/game/words';
import { adventure } from '../core/modes/adventure/mode';
import { SIZES, type Size } from '../core/modes/adventure/position';
import { brokenPromises } from '../core/modes/adventure/testing/audit';
import { carefulBot, hastyBot, playOut } from '../core/modes/adventure/testing/bots';

const program = new Command('balance:adventure')
  .description('Audits the worlds of seeds 0, 1, 2… and has two bots play each.')
  .option('--seeds <count>', 'seeds for each size', '10000')
  .parse();
const seeds = Number(program.opts<{ seeds: string }>().seeds);
if (!Number.isInteger(seeds) || seeds < 1) program.error('--seeds takes a whole number above 0.');

function measure(size?: Size): Record<string, string | number> {
  const distinct = new Set<string>();
  const totals = { faulty: 0, careful: 0, hasty: 0, moves: 0 };
  for (let seed = 0; seed < seeds; seed++) {
    const setup = setUp(adventure, String(seed), { size });
    distinct.add(fingerprint(setup.content));
    // The written world has hard fights near the start on purpose, and tests of its own.
    const broken = size ? brokenPromises(setup.content) : [];
    if (broken.length > 0) {
      console.error(`Seed ${seed}, ${String(size)}, breaks: ${broken.join('; ')}`);
      totals.faulty++;
      process.exitCode = 1;
    }
    const careful = playOut(carefulBot, setup);
    totals.moves += careful.moves.length;
    if (careful.position.phase === 'victory') totals.careful++;
    if (playOut(hastyBot, setup).position.phase === 'victory') totals.hasty++;
  }
  return {
    'distinct worlds': distinct.size,
    faulty: totals.faulty,
    'careful bot wins': percent(totals.careful / seeds),
    'in moves': Math.round(totals.moves / seeds),
    'hasty bot wins': percent(totals.hasty / seeds),
  };
}

console.table(
  Object.fromEntries([...SIZES, undefined].map((size) => [size ?? 'written', measure(size)])),
);
