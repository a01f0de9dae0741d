import type { Summary } from './save';

/** The game that a mode's door continues. */
export function waitingGame(games: readonly Summary[], mode: string): Summary | undefined {
  return games
    .filter((game) => game.mode === mode && !game.overview.finished)
    .sort((one, other) => other.playedAt - one.playedAt)[0];
}
