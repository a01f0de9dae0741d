// Saves from version 0.1.0 do not say what was found in them, so it is worked out once.
import type { Library } from '../bridge';
import type { Summary } from '../game/save';
import type { Ports } from './ports';
import { runJob, type Watcher } from './run-job';

const SAVES_AT_ONCE = 100;

export function unrecalled({ games, deleted, scores }: Library): Summary[] {
  const recalled = new Set(scores.recalled);
  return [...games, ...deleted].filter(
    ({ id, cursor, merit }) => cursor > 0 && !merit.finds && !recalled.has(id),
  );
}

/** The saves themselves are left as they are. */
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
