import type { Game } from '../../core/game/game';
import { SLIDES } from '../../core/modes/2048/commands';
import type { Player } from './player';
import { expect } from './test';

export const boardOf = (player: Player) => player.page.getByRole('grid', { name: 'Board' });

export function expectBoard(player: Player, game: Game) {
  const values = game.position.board.map((value) => (value ? String(value) : ''));
  return expect(boardOf(player).getByRole('gridcell')).toHaveText(values);
}

/** The arrow keys that play these moves. */
export const arrowsFor = (moves: string) =>
  [...moves].map((move) => Object.values(SLIDES).find((offer) => offer.move === move).keys[1]);

/** Presses the keys that lead from one point of a game to a later one. */
export const playUpTo = (player: Player, from: Game, to: Game) =>
  player.press(...arrowsFor(to.moves.slice(from.cursor)));
