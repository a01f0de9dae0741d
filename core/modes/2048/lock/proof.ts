import { seedRandom } from '../../../game/random';
import { DIRECTIONS, highestTile, slide, type Direction } from '../board';
import { dropTile } from '../rules';
import type { Lock } from './content';
import { promiseOf, ranksOf } from './lines';

const BEAM = 12;

/** Slides that open the lock with this seed's own dice, if a beam search finds any. */
export function proveLock({ board, goal, slides }: Lock, seed: string): Direction[] | undefined {
  let lines = [{ board, random: seedRandom(seed), way: [] as Direction[], promise: 0 }];
  for (let made = 0; made < slides; made++) {
    const next: typeof lines = [];
    for (const line of lines) {
      for (const direction of DIRECTIONS) {
        const slid = slide(line.board, direction);
        if (!slid.moved) continue;
        const way = [...line.way, direction];
        if (highestTile(slid.board) >= goal) return way;
        const dropped = dropTile(slid.board, line.random);
        next.push({ ...dropped, way, promise: promiseOf(ranksOf(dropped.board)) });
      }
    }
    lines = next.sort((one, other) => other.promise - one.promise).slice(0, BEAM);
  }
  return undefined;
}
