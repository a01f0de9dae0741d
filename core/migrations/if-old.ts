// The only part of this folder that loads before an old file is met.
import type { Mode } from '../game/mode';
import type { Summary } from '../game/saves/save';
import type { StoredGame } from '../game/saves/stored-setup';
import type { Ending, Entry, Scoreboard } from '../records/scores';

export async function migratedIfOld<Stored extends StoredGame>(
  stored: Stored,
  mode: Mode,
): Promise<Stored> {
  if (stored.rulesVersion >= mode.rulesVersion) return stored;
  const { migrated } = await import('./games');
  return migrated(stored, mode);
}

/** The games whose saves say too little, and have yet to go through `scoresIn`. */
export function unrecalled(games: readonly Summary[], scores: Scoreboard): Summary[] {
  const recalled = new Set(scores.recalled);
  return games.filter(({ id, cursor, result }) => cursor > 0 && !result.finds && !recalled.has(id));
}

/** The first release took a sync service's `ID-2.json` for another game, and may have stored both. */
export function withoutNumberedCopies<Item extends Entry | Ending>(items: Item[]): Item[] {
  const moments = new Set(items.map(({ gameId, at }) => `${gameId} ${at}`));
  const isCopy = ({ gameId, at }: Item): boolean =>
    /-\d{1,2}$/.test(gameId) && moments.has(`${gameId.replace(/-\d+$/, '')} ${at}`);
  return items.filter((item) => !isCopy(item));
}
