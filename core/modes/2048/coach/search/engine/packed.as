// Expectimax on packed 4×4 boards. The caller makes sure that no tile can outgrow its four bits.
//
// A reply is dropped once it could not beat its best rival even if every new tile still to be tried
// led to the highest score possible (Ballard's Star1). So a value above `rival` is the true one, and
// any other only says that the true one is no higher.

import { highestScore, worthOf } from './evaluation';
import { sumLeaves } from './leaves';
import { allowance, CHANCE_OF_2, CHANCE_OF_4, cutOff, maySpawn } from './limits';
import {
  ensureRowTables,
  freeCells,
  LEFT,
  NO_MOVE,
  pack,
  RIGHT,
  scoreRows,
  slideRows,
  transpose,
} from './rows';
import { holds, recall, remember, slotOf } from './transpositions';

const NO_RIVAL: f64 = -1;

let ceiling: f64 = 0;

/** The value of a board that awaits its new tile. */
export function expectPacked(cells: usize, depth: i32): f64 {
  ensureRowTables();
  // A single round drops no reply.
  if (depth > 1) ceiling = worthOf(highestScore(cells, depth) + allowance);
  return expect(pack(cells, 16), depth, 1, NO_RIVAL);
}

function expect(board: u64, depth: i32, chance: f64, rival: f64): f64 {
  const free = freeCells(board);
  const count = i32(popcnt(free));
  const share = 1.0 / count;
  const isLastRound = depth == 1 || chance * share * CHANCE_OF_2 < cutOff;
  const slot = slotOf(board, isLastRound);
  if (holds(slot, board, isLastRound ? 1 : depth)) {
    // The value of a dropped board is remembered with a minus sign.
    const known = recall(slot);
    if (known >= 0 || -known <= rival) return abs(known);
  }
  if (!maySpawn(count)) return 0;

  const foursAreLeaves = isLastRound || chance * share * CHANCE_OF_4 < cutOff;
  let sum = foursAreLeaves ? share * sumLeaves(board, free, isLastRound) : 0;
  if (isLastRound) return remember(slot, board, 1, sum);

  let untried = foursAreLeaves ? CHANCE_OF_2 : 1.0;
  for (let rank: u64 = 1; rank <= (foursAreLeaves ? 1 : 2); rank++) {
    const odds = share * (rank == 1 ? CHANCE_OF_2 : CHANCE_OF_4);
    for (let rest = free; rest != 0; rest &= rest - 1) {
      untried -= odds;
      const needed = (rival - sum - untried * ceiling) / odds;
      const spawned = board | (rank << ctz(rest));
      const reply =
        needed < ceiling ? bestReply(spawned, depth - 1, chance * odds, needed) : ceiling;
      sum += odds * reply;
      if (reply <= needed) {
        const most = min(rival, sum + untried * ceiling);
        remember(slot, board, depth, -most);
        return most;
      }
    }
  }
  return remember(slot, board, depth, sum);
}

/** Tries the best-looking slide first, since a strong rival drops the others soonest. */
function bestReply(board: u64, depth: i32, chance: f64, rival: f64): f64 {
  const turned = transpose(board);
  const left = slideRows(board, LEFT);
  const right = slideRows(board, RIGHT);
  const up = transpose(slideRows(turned, LEFT));
  const down = transpose(slideRows(turned, RIGHT));
  let leftLooks = glance(left, board);
  let rightLooks = glance(right, board);
  let upLooks = glance(up, board);
  let downLooks = glance(down, board);
  let best: f64 = 0;
  while (true) {
    const looks = max(max(leftLooks, rightLooks), max(upLooks, downLooks));
    if (looks == NO_MOVE) return best;
    let slid: u64;
    if (looks == leftLooks) {
      slid = left;
      leftLooks = NO_MOVE;
    } else if (looks == rightLooks) {
      slid = right;
      rightLooks = NO_MOVE;
    } else if (looks == upLooks) {
      slid = up;
      upLooks = NO_MOVE;
    } else {
      slid = down;
      downLooks = NO_MOVE;
    }
    best = max(best, expect(slid, depth, chance, max(best, rival)));
  }
}

function glance(slid: u64, before: u64): i32 {
  return select(NO_MOVE, scoreRows(slid) + scoreRows(transpose(slid)), slid == before);
}
