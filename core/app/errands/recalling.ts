import type { Summary } from '../../game/saves/save';
import type { Ports } from '../ports';
import { runJob, type Watcher } from '../worker/run-job';

const SAVES_AT_ONCE = 100;

/** Has a worker add to the scores what old saves do not say. The saves themselves are left as they are. */
export async function recall(
  { bridge, startWorker }: Ports,
  games: readonly Summary[],
  signal: Watcher['signal'],
): Promise<void> {
  for (let first = 0; first < games.length; first += SAVES_AT_ONCE) {
    const ids = games.slice(first, first + SAVES_AT_ONCE).map(({ id }) => id);
    const saves = await bridge.ask('peekGames', ids);
    const board = await runJob(startWorker, 'workOutFinds', saves, { signal });
    await bridge.ask('mergeScores', { ...board, recalled: ids });
  }
}
