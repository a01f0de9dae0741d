import type { Step } from '../../game/chart';
import { takeDice, type Random } from '../../game/random';
import { freeCells, slide, type Board, type Direction } from './board';
import type { Happening, Position } from './position';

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

export function spawn(position: Position): Step<Position, Happening> {
  const { board, random, cell, value } = dropTile(position.board, position.random);
  return { position: { ...position, board, random }, happened: [{ type: 'spawned', cell, value }] };
}

export function spendSlide(position: Position): Step<Position, Happening> {
  const slidesLeft = (position.slidesLeft ?? 0) - 1;
  return { position: { ...position, slidesLeft }, happened: [{ type: 'spent', slidesLeft }] };
}

export function slideTiles(position: Position, direction: Direction): Step<Position, Happening> {
  const { board, gained, merged, journeys } = slide(position.board, direction);
  const score = position.score + gained;
  const made = merged.map((cell) => board[cell] ?? 0);
  return {
    position: { ...position, board, score },
    happened: [{ type: 'slid', direction, journeys, made, score }],
  };
}
