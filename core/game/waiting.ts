import { PUZZLE_TABLE } from '../puzzles/attempt';
import type { Summary } from './saves/save';

/** For the library. A game that was never opened here goes by when it was played. */
export function latestFirst(one: Summary, other: Summary): number {
  return (other.lastOpened ?? other.playedAt) - (one.lastOpened ?? one.playedAt);
}

/** The game that a mode's door continues: of those that are unfinished, the one opened last. */
export function waitingGame(games: readonly Summary[], mode: string): Summary | undefined {
  const unfinished = games
    .filter(
      (game) =>
        game.mode === mode &&
        !game.overview.finished &&
        game.overview.variant.key !== PUZZLE_TABLE.key,
    )
    .sort(latestFirst);
  return unfinished.find(({ lastOpened }) => lastOpened !== undefined) ?? unfinished[0];
}
