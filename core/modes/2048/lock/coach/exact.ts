import { counted } from '../../../../game/words';
import { present } from '../../../../present';
import { LOCK_IDEAS } from '../../../../puzzles/kinds';
import {
  ranked,
  type Advice,
  type Choice,
  type Comparison,
  type Explanation,
} from '../../../../study/coach';
import { canSlide, DIRECTIONS, slide, type Direction } from '../../board';
import { directionOf, SLIDES } from '../../commands';
import type { Lock } from '../content';
import type { Position } from '../position';
import { slidesMade } from '../rules';
import { lockSpace, quickest, turned } from '../space';

// The coach of a lock whose coming tiles are known, which is never in doubt.

/** What each slide over par takes off a standing. */
const OVER_PAR = 0.12;

/** The slides in all that the lock takes after this one, with best play. */
function slidesAfter(direction: Direction, position: Position, lock: Lock): number | undefined {
  const next = lockSpace(lock, lock.slides).after(
    turned(position.board, slidesMade(position, lock)),
    direction,
  );
  return quickest(lock, next, lock.slides)?.slides;
}

export function adviseExactly(position: Position, lock: Lock): Advice {
  const made = slidesMade(position, lock);
  const choices = ranked(
    DIRECTIONS.filter((direction) => canSlide(position.board, direction)).map(
      (direction): Choice => {
        const { move, label } = SLIDES[direction];
        const slides = slidesAfter(direction, position, lock);
        if (slides === undefined) return { move, label, value: 0, figure: 'cannot open it' };
        const value = Math.min(1, 1 - OVER_PAR * (slides - (lock.par ?? slides)));
        return {
          move,
          label,
          value,
          raw: slides - made,
          figure: `opens it in ${counted(slides - made, 'slide')}`,
        };
      },
    ),
  );
  const { label, value, figure } = present(choices[0]);
  return {
    certainty: 'exact',
    summary:
      value > 0
        ? `${label} ${figure}.`
        : `${lock.goal} cannot be made with the slides that are left.`,
    idea: value > 0 && lock.puzzle && made === 0 ? LOCK_IDEAS[lock.puzzle.idea].nudge : undefined,
    standing: value,
    choices,
  };
}

export function explainExactly(
  position: Position,
  lock: Lock,
  { played, best }: Comparison,
): Explanation {
  const [ours, better] = [played, best].map(({ move }) =>
    slide(position.board, present(directionOf(move))),
  );
  const top = (slid: typeof ours): number =>
    Math.max(0, ...(slid?.merged.map((cell) => slid.board[cell] ?? 0) ?? []));
  const drop = lock.drops?.[slidesMade(position, lock)];
  const upshot = `After it the lock ${played.raw ? `takes ${counted(played.raw - (best.raw ?? 0), 'slide')} longer` : 'cannot be opened in time'}; ${best.label} ${best.figure}.`;
  const where = `Slide ${slidesMade(position, lock) + 1}`;
  if (top(ours) > top(better)) {
    return {
      where,
      habit: 'greedy',
      reason: `${played.label} makes ${top(ours)} at once, but leaves it out of line with the tiles that it has to meet. ${upshot}`,
      hint: 'Picture the board after the obvious merge. What would the new tile be beside?',
    };
  }
  if (top(better) > top(ours)) {
    return {
      where,
      habit: 'dawdles',
      reason: `There was a ${top(better)} to be made, and no slide to spare. ${upshot}`,
      hint: `Count the merges between here and ${lock.goal}, and then your slides.`,
    };
  }
  if (drop && !ours?.board[drop.cell] && better?.board[drop.cell]) {
    return {
      where,
      habit: 'blind',
      reason: `${played.label} lets the coming ${drop.value} fall, where ${best.label} covers its square. ${upshot}`,
      hint: 'Where is the next tile to fall, and do you want it there?',
    };
  }
  return {
    where,
    habit: top(better) > 0 ? 'wrongWall' : 'unaligned',
    reason: `${played.label} sends the tiles to the wrong side for the merges that come next. ${upshot}`,
    hint: 'Which two tiles must meet next, and against which side would they be in line?',
  };
}
