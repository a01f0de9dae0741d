import type { Situation } from '../game/situation';
import type { Advice, Coach } from './coach';
import { NOTICEABLE } from './grades';
import { shortfall } from './judgement';

/** Gives advice the first two steps of a hint, from why the most tempting other move is worse. */
export function withSteps(advice: Advice, { setup, position }: Situation, coach: Coach): Advice {
  const [best] = advice.choices;
  const played = advice.choices.find((choice) => shortfall(best, choice) >= NOTICEABLE);
  if (!best || !played) return advice;
  const { hint, habit = '' } = coach.explain(
    { setup, position, points: [{ position, happened: [] }], at: 0 },
    { played, best },
  );
  return { ...advice, idea: advice.idea ?? coach.habits[habit]?.advice, look: hint };
}
