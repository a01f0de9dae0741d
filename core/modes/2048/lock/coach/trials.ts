// Plays a lock out many times with dice of its own, which have nothing to do with the game's.
import { DIRECTIONS, type Board } from '../../board';
import { holds, promiseOf, ranksOf, slideInto, type Ranks } from '../lines';

/** Xorshift, as a game's dice would take several times as long as the rest of a trial. */
let state = 1;

function roll(sides: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 8) % sides;
}

function spawn(ranks: Ranks): void {
  let free = 0;
  for (let cell = 0; cell < 16; cell++) if (ranks[cell] === 0) free++;
  const rank = roll(10) === 0 ? 2 : 1;
  for (let cell = 0, skip = roll(free); ; cell++) {
    if (ranks[cell] === 0 && skip-- === 0) {
      ranks[cell] = rank;
      return;
    }
  }
}

/** Rates the board after a slide. The highest is played, unless a slide makes the goal. */
export type Player = (slid: Ranks) => number;

export const steadyPlayer: Player = promiseOf;
export const randomPlayer: Player = () => roll(1 << 16);

let board = new Uint8Array(16);
let tried = new Uint8Array(16);
let chosen = new Uint8Array(16);

interface Trial {
  readonly player: Player;
  readonly goalRank: number;
  readonly mostSlides: number;
  /** The board has just slid, and its new tile comes first. */
  readonly awaitsTile: boolean;
}

/** How many slides the goal took, or Infinity. A trial's number settles its dice. */
function slidesTaken(start: Ranks, number: number, trial: Trial): number {
  state = Math.imul(number + 1, 0x9e3779b1);
  board.set(start);
  for (let slides = 1; slides <= trial.mostSlides; slides++) {
    if (slides > 1 || trial.awaitsTile) spawn(board);
    let best = -Infinity;
    for (const direction of DIRECTIONS) {
      if (!slideInto(tried, board, direction)) continue;
      if (holds(tried, trial.goalRank)) return slides;
      const rating = trial.player(tried);
      if (rating <= best) continue;
      best = rating;
      [chosen, tried] = [tried, chosen];
    }
    if (best === -Infinity) break;
    [board, chosen] = [chosen, board];
  }
  return Infinity;
}

/** The slides that each trial took, fewest first. */
export function runTrials(from: Board, count: number, trial: Trial): Float64Array {
  const start = ranksOf(from);
  return Float64Array.from({ length: count }, (_, number) =>
    slidesTaken(start, number, trial),
  ).sort();
}
