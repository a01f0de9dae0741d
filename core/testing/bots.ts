import type { Coach, Effort } from '../study/coach';
import type { Policy } from '../game/play-out';
import { seedRandom, takeDice } from '../game/random';

/** Takes the coach's best move, or the first on offer where the coach has no view. */
export function following(coach: Coach, effort: Effort = 'autoplay'): Policy {
  return (position, { rules, setup }) =>
    (coach.advise(position, setup, effort).choices[0] ?? rules.offers(position, setup)[0])?.move;
}
/** Takes any move on offer, and guesses where an answer is to be typed. */
export function atRandom(seed: string): Policy {
  const dice = takeDice(seedRandom(`bot ${seed}`));
  return (position, { rules, setup }) => {
    const { move, freeText } = dice.pick(rules.offers(position, setup));
    return freeText ? `${move}a guess` : move;
  };
}
