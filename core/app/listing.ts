// Keeps the window's list of games current between the lists that main sends.
import type { Game } from '../game/game';
import { toSummary } from '../game/saves/restore';
import { isWorthKeeping, type Summary } from '../game/saves/save';

export function withSummary(games: readonly Summary[], summary: Summary): Summary[] {
  const old = games.find(({ id }) => id === summary.id);
  return [{ lastOpened: old?.lastOpened, ...summary }, ...games.filter((game) => game !== old)];
}

/** The game that the player is leaving is the one opened last. */
export function withLeftGame(games: readonly Summary[], game: Game): readonly Summary[] {
  const isKept = isWorthKeeping({ ...game, seed: game.setup.seed });
  if (!isKept && !games.some(({ id }) => id === game.id)) return games;
  const latest = games.reduce((most, { lastOpened = 0 }) => Math.max(most, lastOpened), 0);
  return withSummary(games, {
    ...toSummary(game),
    lastOpened: Math.max(game.playedAt, latest + 1),
  });
}
