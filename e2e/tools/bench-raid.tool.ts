import { test } from '@playwright/test';
import { raid } from '../../core/modes/raid/mode';
import { horde } from '../../core/modes/raid/testing/horde';
import { after, start } from '../../core/testing/play';
import { chord } from '../testing/chord';
import { Player } from '../testing/player';
import { median } from './figures';
import { keyToLayoutMs } from './probes';

const ROUNDS = 9;
const MOVE = { key: 'Enter' };
const UNDO = chord('z');
const HORDES = {
  '200 lines': horde(200, ['target', 'all']),
  '1,000 attacks on all': horde(1000, ['all']),
};

/** The processor time that the page's own thread has used, which a busy machine does not swell much. */
async function threadClock({ page }: Player) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
}

for (const [name, content] of Object.entries(HORDES)) {
  test(`a raid of 100 a side, ${name}`, async () => {
    // One action short of the end of the third turn.
    const attacks = Array.from({ length: 299 }, (_, count) => `a${count % 100}`);
    const player = new Player();
    try {
      await player.launchIn(after(start(raid, { content }), ['y', ...attacks]));
      const steps = {
        'A move that ends the turn': MOVE,
        'A move within a turn': MOVE,
        'An undo within a turn': UNDO,
        'An undo into the last turn': UNDO,
      };
      const busyMs = await threadClock(player);
      const times = new Map(Object.keys(steps).map((step) => [step, []]));
      for (let round = 0; round < ROUNDS; round++) {
        for (const [step, key] of Object.entries(steps)) {
          await player.settle();
          const before = await busyMs();
          const ms = await keyToLayoutMs(player, key);
          times.get(step).push([ms, (await busyMs()) - before]);
        }
      }
      for (const [step, samples] of times) {
        const [waited, worked] = [0, 1].map((column) => {
          const figures = samples.map((sample) => Math.round(sample[column]));
          return `${median(figures)} ms (at most ${Math.max(...figures)})`;
        });
        console.log(`${step}, ${name}: ${waited}; processor time ${worked}; target 100 ms`);
      }
    } finally {
      await player.leave();
    }
  });
}
