import { takeDice, type Random } from '../../game/random';
import type { Step } from '../../game/setup';
import { freeCells, slide, type Board, type Direction } from './board';
import type { TileHappening, Tiles } from './position';

export const WINNING_TILE = 2048;

/** Puts a new tile on a free cell. */
export function dropTile(
  before: Board,
  random: Random,
): { board: number[]; random: Random; cell: number; value: number } {
  const dice = takeDice(random);
  const value = dice.chance(9, 10) ? 2 : 4;
  const cell = dice.pick(freeCells(before));
  return { board: before.with(cell, value), random: dice.random(), cell, value };
}

export function spawn<Position extends Tiles>(position: Position): Step<Position, TileHappening> {
  const { board, random, cell, value } = dropTile(position.board, position.random);
  return { position: { ...position, board, random }, happened: [{ type: 'spawned', cell, value }] };
}

export function slideTiles<Position extends Tiles>(
  position: Position,
  direction: Direction,
): Step<Position, TileHappening> {
  const { board, gained, merged, journeys } = slide(position.board, direction);
  const score = position.score + gained;
  const made = merged.map((cell) => board[cell] ?? 0);
  return {
    position: { ...position, board, score },
    happened: [{ type: 'slid', direction, journeys, made, score }],
  };
}
