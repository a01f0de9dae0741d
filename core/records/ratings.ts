import { clamp, sortBy } from 'es-toolkit';
import rate from 'glicko2-lite';
import { groupsOf } from '../groups';
import type { Attempt } from '../puzzles/attempt';
import { RATINGS } from '../puzzles/difficulty';
import { earliestFirst, type Scoreboard } from './scores';

// A player's rating is worked out afresh from their first tries, so a merge needs only the tries.

export interface Rating {
  readonly rating: number;
  /** Its standard deviation. */
  readonly rd: number;
  readonly vol: number;
}

const NEWCOMER: Rating = { rating: 900, rd: 320, vol: 0.06 };

/** A puzzle's own rating is an estimate too. */
const PUZZLE_DOUBT = 90;

/** Puzzles are set a little under the player, who then solves about two in three. */
const KINDNESS = 120;

export function afterTry({ rating, rd, vol }: Rating, puzzle: number, isSolved: boolean): Rating {
  return rate(rating, rd, vol, [[puzzle, PUZZLE_DOUBT, Number(isSolved)]]);
}

export function attemptsIn(
  { attempts = [] }: Scoreboard,
  mode: string,
): NonNullable<Scoreboard['attempts']> {
  return attempts.filter((attempt) => attempt.mode === mode).sort(earliestFirst);
}

/** The tries that count. One that was left open for another puzzle has failed. */
export function ratedTries(board: Scoreboard, mode: string): ReturnType<typeof attemptsIn> {
  return attemptsIn(board, mode).filter(
    ({ state }, place, { length }) =>
      state !== 'hinted' && (state !== 'open' || place < length - 1),
  );
}

/** The rating at first, and after each try. */
export function ratingsAlong(tries: readonly Attempt[]): Rating[] {
  const ratings = [NEWCOMER];
  for (const { rating, state } of tries)
    ratings.push(afterTry(ratings.at(-1) ?? NEWCOMER, rating, state === 'solved'));
  return ratings;
}

export function ratingIn(board: Scoreboard, mode: string): Rating {
  return ratingsAlong(ratedTries(board, mode)).at(-1) ?? NEWCOMER;
}

export function puzzleFor({ rating }: Rating): number {
  return clamp(10 * Math.round((rating - KINDNESS) / 10), RATINGS.least, RATINGS.most);
}

export interface IdeaRecord {
  readonly idea: string;
  readonly tried: number;
  readonly solved: number;
}

/** The ideas that have been met, the weakest first. One try says little, so each starts with one success. */
export function ideasIn(board: Scoreboard, mode: string): IdeaRecord[] {
  const records = groupsOf(ratedTries(board, mode), ({ idea }) => idea).map((tries) => ({
    idea: tries[0].idea,
    tried: tries.length,
    solved: tries.filter(({ state }) => state === 'solved').length,
  }));
  return sortBy(records, [({ tried, solved }) => (solved + 1) / (tried + 1)]);
}
