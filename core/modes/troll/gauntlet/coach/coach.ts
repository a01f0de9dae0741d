import { lastWord, type Advice, type Coach } from '../../../../study/coach';
import { percent } from '../../../../game/words';
import { BLOWS, oddsOf, SIDES, type Action } from '../blows';
import { ACTIONS, GO_IN } from '../commands';
import type { Gauntlet } from '../content';
import { boutOf, owedOf, type Happening, type Position } from '../position';
import { chanceAfter, solverOf } from '../solver';
import { explain } from './reasons';

/** Sums of sixths that should be equal can differ by this much. */
const ROUNDING = 1e-12;

/** Best first. Running comes first among equals, since a blow that gains nothing only takes time. */
export function rankActions(position: Position, gauntlet: Gauntlet): [Action, number][] {
  return (['run', ...BLOWS] as const)
    .map((action): [Action, number] => [action, chanceAfter(action, position, gauntlet)])
    .sort(([, one], [, other]) => (Math.abs(other - one) < ROUNDING ? 0 : other - one));
}

function summaryOf(action: Action, chance: number, position: Position, gauntlet: Gauntlet): string {
  if (chance === 0) return 'The target is out of reach, whatever you do.';
  const prospect = `Best play wins ${percent(chance)} of the time from here.`;
  if (action === 'run') return chance === 1 ? 'Run, and you have won.' : `Run. ${prospect}`;
  const { dies } = oddsOf(action, boutOf(position, gauntlet), position.heroHealth);
  const risk = dies > 0 ? `, although you die ${dies} in ${SIDES}` : '';
  return `${ACTIONS[action].label}${risk}. ${prospect}`;
}

const toWin = (value: number) => ({ value, figure: `${percent(value)} to win` });

function adviseInCamp(position: Position, gauntlet: Gauntlet): Advice {
  const standing = solverOf(gauntlet).atDusk(position.night + 1, owedOf(position, gauntlet));
  return {
    certainty: 'exact',
    summary: `Best play wins ${percent(standing)} of the time from here.`,
    standing,
    choices: [{ move: GO_IN.move, label: GO_IN.label, ...toWin(standing) }],
  };
}

export const gauntletCoach: Coach<unknown, Gauntlet, Position, Happening> = {
  measure: 'Chance of winning',
  advise(position, { content }) {
    if (position.phase === 'camp') return adviseInCamp(position, content);
    const ranking = position.phase === 'facing' ? rankActions(position, content) : [];
    if (!ranking[0]) return lastWord('The gauntlet is over.', position.phase === 'paid');
    const [best, standing] = ranking[0];
    return {
      certainty: 'exact',
      summary: summaryOf(best, standing, position, content),
      standing,
      choices: ranking.map(([action, chance]) => {
        const { move, label } = ACTIONS[action];
        return { move, label, ...toWin(Math.min(chance, standing)) };
      }),
    };
  },
  explain: ({ position, setup }, comparison) => explain(position, setup.content, comparison),
};
