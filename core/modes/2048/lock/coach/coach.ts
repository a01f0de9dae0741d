import { percent } from '../../../../game/words';
import { lastWord, type Advice, type Coach, type Effort } from '../../../../study/coach';
import { TILE_HABITS } from '../../coach/habits';
import { SLIDES } from '../../commands';
import type { Lock } from '../content';
import type { Happening, Options, Position } from '../position';
import { EXACT_SLIDES, prospectsOf, type Prospect } from './chance';
import { adviseExactly, explainExactly } from './exact';
import { explainLock } from './reasons';

function figureOf({ chance, needs }: Prospect): string {
  if (needs === 0) return 'opens it';
  return chance === 0 ? 'cannot open it' : `${percent(chance)} to open`;
}

function summaryOf({ direction, chance, needs }: Prospect, goal: number, isExact: boolean): string {
  if (needs === 0) return `Slide ${direction} to make ${goal} and open the lock.`;
  if (chance === 0) return `${goal} cannot be made with the slides that are left.`;
  const player = isExact ? 'best play' : 'a steady player';
  return `Slide ${direction}. From there ${player} opens the lock ${percent(chance)} of the time.`;
}

function advise(position: Position, lock: Lock, effort: Effort): Advice {
  const { phase, board, slidesLeft } = position;
  const { goal } = lock;
  if (phase === 'picking' && lock.drops) return adviseExactly(position, lock);
  const prospects = phase === 'picking' ? prospectsOf(board, goal, slidesLeft, effort) : [];
  const [best] = prospects;
  if (!best) return lastWord(`The lock is ${phase}.`, phase === 'open');
  const isExact = slidesLeft <= EXACT_SLIDES || Number.isInteger(best.chance);
  return {
    certainty: isExact ? 'exact' : 'estimate',
    summary: summaryOf(best, goal, isExact),
    standing: best.chance,
    choices: prospects.map((prospect) => {
      const { move, label } = SLIDES[prospect.direction];
      return { move, label, value: prospect.chance, figure: figureOf(prospect) };
    }),
  };
}

export const lockCoach: Coach<Options, Lock, Position, Happening> = {
  measure: 'Your chance of opening the lock',
  measureOf: ({ content }) =>
    content.drops ? 'Whether the lock could still be opened' : undefined,
  advise: (position, { content }, effort) => advise(position, content, effort),
  explain: ({ position, setup: { content } }, comparison) =>
    content.drops
      ? explainExactly(position, content, comparison)
      : explainLock(position.board, content.goal, position.slidesLeft, comparison),
  habits: TILE_HABITS,
};
