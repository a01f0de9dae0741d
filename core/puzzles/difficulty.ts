import { meanBy } from 'es-toolkit';
import * as z from 'zod';
import { foldWays, type Junction, type Space } from './maze';

// A puzzle's rating is an estimate: no person has rated one.

export const RATINGS = { least: 600, most: 2400 } as const;
export const ratingOption = z
  .int(`a rating is a whole number`)
  .min(RATINGS.least, `a rating is at least ${RATINGS.least}`)
  .max(RATINGS.most, `a rating is at most ${RATINGS.most}`)
  .optional();

/** What a puzzle's content says of itself. */
export function puzzleSchemaOf<const Idea extends string>(ideas: readonly Idea[]) {
  return z.object({ rating: z.int(), idea: z.enum(ideas) });
}

export interface Idea {
  readonly name: string;
  /** What it is, for afterwards. */
  readonly about: string;
  /** A question that points to it. */
  readonly nudge: string;
}

/** Three model players, by how many choices ahead each sees clearly. */
const SIGHTS = [1, 2, 3.5];

/**
 * How often a player solves it at the first try. Each play draws them by its appeal, and they see
 * through one that fails the more surely, the nearer the end is.
 */
function chanceWith<State, Play>(
  sight: number,
  space: Space<State, Play>,
  start: Junction<State, Play>,
): number {
  return foldWays<State, Play, number>(start, ({ state, isWon, turnings }, beyond) => {
    if (isWon) return 1;
    const fooled = 1 - Math.min(1, (sight / space.choicesLeft(state)) ** 2);
    let drawn = 0;
    let solved = 0;
    for (const play of space.plays(state)) {
      const turning = turnings.find((each) => each.play === play);
      const appeal = space.appeal(state, play, turning?.to.state ?? space.after(state, play));
      drawn += turning ? appeal : appeal * fooled;
      if (turning) solved += appeal * beyond(turning);
    }
    return solved / drawn;
  });
}

/** `perBit` is how much harder a puzzle is that the model players solve half as often. */
export function ratingOfWays<State, Play>(
  space: Space<State, Play>,
  start: Junction<State, Play>,
  perBit: number,
): number {
  const bits = meanBy(SIGHTS, (sight) => -Math.log2(chanceWith(sight, space, start)));
  return 10 * Math.round((RATINGS.least - 100 + perBit * bits) / 10);
}

const NEAR = 60;

/** The first that is near enough to the rating. What counts as near widens with every miss. */
export function ratedNear<Made extends { readonly rating: number }>(
  rating: number,
  widening: number,
  attempt: () => Made | undefined,
): Made {
  let best: Made | undefined;
  const gapOf = (made: Made | undefined): number => Math.abs((made?.rating ?? Infinity) - rating);
  for (let tolerance = NEAR; ; tolerance += widening) {
    const made = attempt();
    if (gapOf(made) < gapOf(best)) best = made;
    if (best && gapOf(best) <= tolerance) return best;
  }
}
