import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as z from 'zod';

/** The generator's state. It travels in the position, so undoing a move never re-rolls it. */
export const randomSchema = z
  .array(z.int32())
  .length(4)
  .refine((words) => words.some((word) => word !== 0), 'a generator of all zeros never rolls');
export type Random = z.infer<typeof randomSchema>;

/** Rolls made one after another inside a pure rule, which then stores `random()` in the position. */
export interface Dice {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
  chance(times: number, outOf: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  random(): Random;
}

/** FNV-1a, then mixed so that neighbouring seeds such as "1" and "2" share nothing. */
function hash(text: string): number {
  let word = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    word = Math.imul(word ^ text.charCodeAt(index), 0x01000193);
  }
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Saved games replay through this: it must give the same state for a seed in every release. */
export function seedRandom(seed: string): Random {
  return ['ash', 'coal', 'ember', 'flame'].map((salt) => hash(`${salt}:${seed}`));
}

export function takeDice(random: Random): Dice {
  const generator = xoroshiro128plusFromState(random);
  const between = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    between,
    chance: (times, outOf) => between(1, outOf) <= times,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('There is nothing to pick from.');
      return items[between(0, items.length - 1)] as Item;
    },
    shuffle(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
    },
    random: () => generator.getState().map((word) => word | 0),
  };
}
