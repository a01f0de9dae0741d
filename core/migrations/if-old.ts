import type { Mode } from '../game/mode';
import type { StoredGame } from '../game/stored-setup';

/** The only part of this folder that loads before an old game is met. */
export async function migratedIfOld<Stored extends StoredGame>(
  stored: Stored,
  mode: Mode,
): Promise<Stored> {
  if (stored.rulesVersion >= mode.rulesVersion) return stored;
  const { migrated } = await import('./games');
  return migrated(stored, mode);
}
