import type { Dice } from '../../../game/random';
import type { Stock } from './stock';

/** Arithmetic with new figures in every world, so that it cannot be learned by heart. */
export function rollSums(dice: Dice): Stock['puzzles'] {
  const sheep = dice.between(13, 29);
  const hens = dice.between(3, 9);
  const trays = dice.between(6, 9);
  const each = dice.between(12, 19);
  const dropped = dice.between(2, 5);
  const minutes = dice.between(11, 24);
  const posts = dice.between(7, 14);
  const gap = dice.between(3, 6);
  const sums: [string, number][] = [
    [
      `A shepherd lying under a hedge can only see feet. “There should be ${sheep} sheep and ${hens} hens. How many legs is that? Don't count Keith, he puts people off.”`,
      sheep * 4 + hens * 2,
    ],
    [
      `A caterer is staring into a ditch. “I had ${trays} trays with ${each} trifles on each, and ${dropped} of the trays are down there. How many trifles have I still got to get rid of?”`,
      (trays - dropped) * each,
    ],
    [
      `A man with a timetable says: “The first bus is ${minutes} minutes late, and each one after it is twice as late as the one before. How many minutes late is the fourth? They will all come together.”`,
      minutes * 8,
    ],
    [
      `A fencer, the wrong kind, has been sent to mend a fence. “${posts} posts in a line, ${gap} yards apart. How many yards is it from the first to the last? En garde.”`,
      (posts - 1) * gap,
    ],
  ];
  return sums.map(([question, answer]) => ({ question, answer: [String(answer)] }));
}
