import { lastWord, type Coach } from '../../../../study/coach';
import { percent } from '../../../../game/words';
import { ATTACK, offers } from '../commands';
import type { Happening, Options, Position, Risk } from '../position';
import { HARDEST_BLOW, isTrollDown, weakestRoll } from '../rules';

/** The chance of felling a troll with this much health by always attacking. */
export function chanceToWin(trollHealth: number, rules: Risk): number {
  if (trollHealth <= 0 || weakestRoll(rules) > 0) return 1;
  let sum = 0;
  for (let damage = 1; damage <= HARDEST_BLOW; damage++) {
    sum += chanceToWin(trollHealth - damage, rules);
  }
  return sum / (HARDEST_BLOW + 1);
}

export const trollCoach: Coach<Options, null, Position, Happening> = {
  measure: 'Your chance of winning',
  habits: {
    timid: {
      name: 'Running from a fight that you could win',
      advice: 'Running never wins, so attack until the troll is down.',
    },
  },
  advise(position, { options }) {
    if (position.phase !== 'asking')
      return lastWord('The fight is over.', position.phase === 'victory');
    const standing = chanceToWin(position.trollHealth, options.rules);
    const isDown = isTrollDown(position);
    const choices = offers(position).map(({ move, label }) => {
      const value = move === ATTACK || isDown ? standing : 0;
      return { move, label, value, figure: `${percent(value)} to win` };
    });
    return {
      certainty: 'exact',
      summary: isDown
        ? 'The troll is down. Stop, and you have won.'
        : `Keep attacking and you win ${percent(standing)} of the time.`,
      standing,
      choices: isDown ? choices.toReversed() : choices,
    };
  },
  /** Running from a troll that still stands is the only mistake there is. */
  explain({ position: { trollHealth }, setup: { options } }, { best }) {
    const prospect =
      weakestRoll(options.rules) > 0
        ? 'Under these rules you never miss, so attacking was sure to win.'
        : `Only a miss could stop you: attacking wins ${percent(best.value)} of the time, and running never does.`;
    return {
      reason: `You ran from a troll with ${trollHealth} health left. ${prospect}`,
      hint: `The troll has ${trollHealth} health. How often does each choice end in a victory?`,
      habit: 'timid',
    };
  },
};
