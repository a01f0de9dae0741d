import { maxBy, sortBy, sumBy } from 'es-toolkit';
import { figure } from '../game/words';
import { groupsOf } from '../groups';
import type { Coach } from './coach';
import { LEAST_COST } from './grades';
import { shortfall, type Judgement } from './judgement';
import type { Lesson, Mistake, Review } from './schema';

/** More than these would not be remembered. */
export const MOST_LESSONS = 3;

export function lessonsOf(mistakes: readonly Mistake[], { habits }: Coach): Lesson[] {
  const kinds = sortBy(
    groupsOf(mistakes, ({ habit }) => habit ?? ''),
    [(some) => -sumBy(some, ({ cost }) => cost)],
  );
  return kinds.flatMap((some) => {
    const habit = habits[some[0].habit ?? ''];
    return habit
      ? { habit: habit.name, advice: habit.advice, ats: sortBy(some, ['at']).map(({ at }) => at) }
      : [];
  });
}

/** The best move that was played where the next best would have been a mistake. The further ahead of it, the better. */
export function praiseOf(judgements: readonly Judgement[]): Review['praise'] {
  const found = judgements.flatMap(({ at, played, choices: [best, next] }) =>
    played && next && played.move === best?.move
      ? { at, played, next, lead: shortfall(best, next) }
      : [],
  );
  // Not to throw the whole game away in one move is no feat.
  const top = maxBy(found, ({ lead }) => (lead < 0.9 ? lead : LEAST_COST.inaccuracy));
  if (!top || top.lead < LEAST_COST.inaccuracy) return undefined;
  const { at, played, next } = top;
  return {
    at,
    text: `Your best move was ${played.label}, at move ${figure(at + 1)} (${played.figure}). Nothing else was as good, not even ${next.label} (${next.figure}).`,
  };
}
