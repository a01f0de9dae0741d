import type { Board } from '../board';

export const CHANCE_OF_2 = 0.9;
export const CHANCE_OF_4 = 0.1;

export interface Limits {
  /** How many rounds of a new tile and a reply follow the move. */
  readonly depth: number;
  /** A line of play less likely than this is scored where it stands. */
  readonly cutOff: number;
  /** Added to the score of every open board. */
  readonly allowance: number;
  /** The search gives up after trying this many new tiles. */
  readonly spawns: number;
}

export interface Findings {
  /** One for each board given. Meaningless if `spawns` is over the limit. */
  readonly values: number[];
  readonly spawns: number;
}

/** Expectimax over boards that have just slid and await their new tile. */
export type Search = (boards: readonly Board[], limits: Limits) => Findings;
