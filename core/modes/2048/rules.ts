import type { Step } from '../../game/chart';
import { takeDice } from '../../game/random';
import { freeCells, slide, type Direction } from './board';
import type { Happening, Position } from './position';

export const WINNING_TILE = 2048;

export function spawn(position: Position): Step<Position, Happening> {
  const dice = takeDice(position.random);
  const value = dice.chance(9, 10) ? 2 : 4;
  const cell = dice.pick(freeCells(position.board));
  return {
    position: { ...position, board: position.board.with(cell, value), random: dice.random() },
    happened: [{ type: 'spawned', cell, value }],
  };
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
