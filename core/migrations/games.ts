// Brings a stored game up to today's rules version, one released step at a time.
import { range } from 'es-toolkit';
import type { Mode } from '../game/mode';
import type { StoredGame } from '../game/saves/stored-setup';
import type { HouseRule } from '../game/setup';
import { migratedQuest } from './quest-1/quest';

type Migration = (game: StoredGame, mode: Mode) => StoredGame;

function withHouseRule(rule: HouseRule): Migration {
  return (game) => ({ ...game, houseRules: [...(game.houseRules ?? []), rule] });
}

/** By mode, and by the version that each leads on from. A step that is not here changes nothing. */
const MIGRATIONS: Partial<Record<string, Partial<Record<number, Migration>>>> = {
  dungeon: { 1: withHouseRule('one-of-each') },
  adventure: { 1: withHouseRule('exact-answers'), 2: withHouseRule('until-dark') },
  quest: { 1: migratedQuest },
};

export function migrated<Stored extends StoredGame>(stored: Stored, mode: Mode): Stored {
  // The first release marked an import by its id alone.
  let game: StoredGame = stored.id.startsWith('import-') ? { ...stored, imported: true } : stored;
  for (const version of range(stored.rulesVersion, mode.rulesVersion)) {
    game = MIGRATIONS[mode.id]?.[version]?.(game, mode) ?? game;
  }
  return { ...stored, ...game, rulesVersion: mode.rulesVersion };
}
