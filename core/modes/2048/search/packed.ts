import type { Board } from '../board';
import { rankOf, worthOf } from './evaluation';
import { buildRowTables, packRow, SCORE_UNIT } from './rows';
import { CHANCE_OF_2, CHANCE_OF_4, type Search } from './search';
import { transpositions, UNKNOWN } from './transpositions';

const FIRST_UNPACKABLE_TILE = 65_536;
const NO_MOVE = -(2 ** 30);

/** Whether no tile can outgrow its four bits within this many rounds. */
export function isPackable(board: Board, depth: number): boolean {
  const sum = board.reduce((total, tile) => total + tile, 0);
  return board.length === 16 && sum + 4 * depth < FIRST_UNPACKABLE_TILE;
}

// A board is two words of two rows each. These give the two words of its mirror in the diagonal.
function crossHigh(high: number, low: number): number {
  const h = (high & 0xf0f00f0f) | ((high & 0xf0f0) << 12) | ((high >>> 12) & 0xf0f0);
  const l = (low & 0xf0f00f0f) | ((low & 0xf0f0) << 12) | ((low >>> 12) & 0xf0f0);
  return (h & 0x00ff00ff) | ((l & 0x00ff00ff) << 8);
}

function crossLow(high: number, low: number): number {
  const h = (high & 0xf0f00f0f) | ((high & 0xf0f0) << 12) | ((high >>> 12) & 0xf0f0);
  const l = (low & 0xf0f00f0f) | ((low & 0xf0f0) << 12) | ((low >>> 12) & 0xf0f0);
  return ((h >>> 8) & 0x00ff00ff) | (l & 0xff00ff00);
}

function createPackedSearch(): Search {
  const { toFirst, toLast, scores } = buildRowTables();
  const { recall, remember, reset } = transpositions();
  let cutOff = 0;
  let allowance = 0;
  let spawns = 0;
  let mostSpawns = 0;

  const slid = (table: Uint16Array, rows: number): number =>
    (table[rows & 0xffff] ?? 0) | ((table[rows >>> 16] ?? 0) << 16);
  const scored = (rows: number): number =>
    (scores[rows & 0xffff] ?? 0) + (scores[rows >>> 16] ?? 0);

  function leaf(table: Uint16Array, high: number, low: number): number {
    const h = slid(table, high);
    const l = slid(table, low);
    if (h === high && l === low) return NO_MOVE;
    return scored(h) + scored(l) + scored(crossHigh(h, l)) + scored(crossLow(h, l));
  }

  function bestReply(high: number, low: number, depth: number, chance: number): number {
    const ch = crossHigh(high, low);
    const cl = crossLow(high, low);
    if (depth === 0 || chance < cutOff) {
      const score = Math.max(
        leaf(toFirst, high, low),
        leaf(toLast, high, low),
        leaf(toFirst, ch, cl),
        leaf(toLast, ch, cl),
      );
      return score === NO_MOVE ? 0 : worthOf(score * SCORE_UNIT + allowance);
    }
    let best = 0;
    for (const table of [toFirst, toLast]) {
      let h = slid(table, high);
      let l = slid(table, low);
      if (h !== high || l !== low) best = Math.max(best, expectation(h, l, depth, chance));
      h = slid(table, ch);
      l = slid(table, cl);
      if (h !== ch || l !== cl)
        best = Math.max(best, expectation(crossHigh(h, l), crossLow(h, l), depth, chance));
    }
    return best;
  }

  function expectation(high: number, low: number, depth: number, chance: number): number {
    const known = recall(high, low, depth);
    if (known !== UNKNOWN) return known;
    let free = 0;
    for (let shift = 0; shift < 32; shift += 4) {
      if (((high >>> shift) & 15) === 0) free++;
      if (((low >>> shift) & 15) === 0) free++;
    }
    spawns += 2 * free;
    if (spawns > mostSpawns) return 0;
    const two = (chance / free) * CHANCE_OF_2;
    const four = (chance / free) * CHANCE_OF_4;
    let sum = 0;
    for (let shift = 0; shift < 32; shift += 4) {
      if (((high >>> shift) & 15) === 0) {
        sum += CHANCE_OF_2 * bestReply(high | (1 << shift), low, depth - 1, two);
        sum += CHANCE_OF_4 * bestReply(high | (2 << shift), low, depth - 1, four);
      }
      if (((low >>> shift) & 15) === 0) {
        sum += CHANCE_OF_2 * bestReply(high, low | (1 << shift), depth - 1, two);
        sum += CHANCE_OF_4 * bestReply(high, low | (2 << shift), depth - 1, four);
      }
    }
    const value = Math.fround(sum / free);
    remember(high, low, depth, value);
    return value;
  }

  return (boards, limits) => {
    ({ cutOff, allowance, spawns: mostSpawns } = limits);
    spawns = 0;
    reset(limits.depth);
    const values = boards.map((board) => {
      const ranks = board.map(rankOf);
      const high = packRow(ranks, 0) | (packRow(ranks, 4) << 16);
      const low = packRow(ranks, 8) | (packRow(ranks, 12) << 16);
      return expectation(high, low, limits.depth, 1);
    });
    return { values, spawns };
  };
}

let search: Search | undefined;

/** Searches 4×4 boards that are packable, a row at a time. The first call builds the tables. */
export const packedSearch: Search = (boards, limits) =>
  (search ??= createPackedSearch())(boards, limits);
