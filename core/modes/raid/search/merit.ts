import { TURN_LIMIT } from '../rules';
import { sumOf, type Arena, type State } from './arena';

/** Ranks endings as best scores do: above 0 a victory, by its turns; otherwise minus the bosses' HP. */
export type Merit = number;

export const victoryIn = (turns: number): Merit => TURN_LIMIT + 1 - turns;
export const turnsOf = (merit: Merit): number => TURN_LIMIT + 1 - merit;
export const isVictory = (merit: Merit): boolean => merit > 0;

export function meritOf(arena: Arena, end: State): Merit {
  return arena.isWon(end) ? victoryIn(arena.turn(end) + 1) : -sumOf(end, 0, arena.bosses);
}
