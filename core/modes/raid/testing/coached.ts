import type { Effort } from '../../../study/coach';
import { after } from '../../../testing/play';
import { raidCoach } from '../classic/coach/coach';

export const adviceOn = (game, effort: Effort = 'hint') =>
  raidCoach.advise(game.position, game.setup, effort);

/** Plays the coach's first choice through the chart until the battle ends. */
export function followCoach(game, effort: Effort = 'hint') {
  const advices = [];
  for (;;) {
    const advice = adviceOn(game, effort);
    advices.push(advice);
    if (!advice.choices[0]) return { game, advices };
    game = after(game, [advice.choices[0].move]);
  }
}
