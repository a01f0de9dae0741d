import { TURN_LIMIT } from '../classic/rules';
import { sumOf, type Arena, type State } from './arena';

/** Ranks endings as best scores do: above 0 a victory, by its turns; otherwise minus the bosses' HP. */
export type Rating = number;

export const victoryIn = (turns: number): Rating => TURN_LIMIT + 1 - turns;
export const turnsOf = (rating: Rating): number => TURN_LIMIT + 1 - rating;
export const isVictory = (rating: Rating): boolean => rating > 0;

export function ratingOf(arena: Arena, end: State): Rating {
  return arena.isWon(end) ? victoryIn(arena.turn(end) + 1) : -sumOf(end, 0, arena.bosses);
}
