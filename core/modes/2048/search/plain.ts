import { sizeOf } from '../board';
import { rankOf, scoreLine, worthOf } from './evaluation';
import { CHANCE_OF_2, CHANCE_OF_4, type Search } from './search';
import { slideLine } from './slide-line';
import { transpositions, UNKNOWN } from './transpositions';

/** Half of a board's 64-bit key. Each odd multiplier gives an unrelated half. */
function hash(ranks: Uint16Array, multiplier: number): number {
  let mixed = 0;
  for (const rank of ranks) {
    mixed = Math.imul(mixed + rank + 1, multiplier);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}

/** Searches cell by cell: boards of any size, with tiles of any value. */
export const plainSearch: Search = (boards, limits) => {
  const { recall, remember, reset } = transpositions();
  const size = sizeOf(boards[0] ?? []);
  const cells = size * size;
  const slides = [
    { corner: 0, lane: 1, step: size },
    { corner: cells - size, lane: 1, step: -size },
    { corner: 0, lane: size, step: 1 },
    { corner: size - 1, lane: size, step: -1 },
  ];
  const boardAtDepth: Uint16Array[] = [];
  let spawns = 0;

  function evaluate(ranks: Uint16Array): number {
    let score = limits.allowance;
    for (let line = 0; line < size; line++) {
      score += scoreLine(ranks, line * size, 1, size) + scoreLine(ranks, line, size, size);
    }
    return worthOf(score);
  }

  function bestReply(ranks: Uint16Array, depth: number, chance: number): number {
    const slid = (boardAtDepth[depth] ??= new Uint16Array(cells));
    let best = 0;
    for (const { corner, lane, step } of slides) {
      let moved = false;
      for (let line = 0; line < size; line++) {
        if (slideLine(ranks, slid, corner + line * lane, step, size)) moved = true;
      }
      if (moved) best = Math.max(best, expectation(slid, depth, chance));
    }
    return best;
  }

  function expectation(ranks: Uint16Array, depth: number, chance: number): number {
    if (depth === 0 || chance < limits.cutOff) return evaluate(ranks);
    const high = hash(ranks, 0x2c1b3c6d);
    const low = hash(ranks, 0x297a2d39);
    const known = recall(high, low, depth);
    if (known !== UNKNOWN) return known;

    const free = ranks.reduce((count, rank) => (rank === 0 ? count + 1 : count), 0);
    spawns += 2 * free;
    if (spawns > limits.spawns) return 0;
    let sum = 0;
    for (let cell = 0; cell < cells; cell++) {
      if (ranks[cell] !== 0) continue;
      ranks[cell] = 1;
      sum += CHANCE_OF_2 * bestReply(ranks, depth - 1, (chance / free) * CHANCE_OF_2);
      ranks[cell] = 2;
      sum += CHANCE_OF_4 * bestReply(ranks, depth - 1, (chance / free) * CHANCE_OF_4);
      ranks[cell] = 0;
    }
    const value = Math.fround(sum / free);
    remember(high, low, depth, value);
    return value;
  }

  reset(limits.depth);
  const values = boards.map((board) =>
    expectation(Uint16Array.from(board, rankOf), limits.depth, 1),
  );
  return { values, spawns };
};
