import { partition } from 'es-toolkit';
import type { Offer } from '../../../../game/ruleset';
import { percent } from '../../../../game/words';
import { lastWord, type Advice, type Coach } from '../../../../study/coach';
import { oddsOf, SIDES } from '../blows';
import { actionOf, ACTIONS, GO_IN, offers, PURCHASES } from '../commands';
import type { Gauntlet } from '../content';
import { boutOf, owedOf, type GauntletSetup, type Happening, type Position } from '../position';
import { worthOf } from '../solver';
import type { Options } from '../tiers';
import { GAUNTLET_HABITS, habitIn } from './habits';
import { explainMorning } from './morning-reasons';
import { explain } from './reasons';

/** Sums of sixths that should be equal can differ by this much. */
const ROUNDING = 1e-9;

/** A move with what the solver makes of it. */
interface Weighed extends Pick<Offer, 'move' | 'label'> {
  readonly worth: number;
}

/** Best first. Among equals, running comes before a blow and thrift before a purchase. */
export function rankMoves(position: Position, setup: GauntletSetup): Weighed[] {
  const isPlain = ({ move }: Offer): boolean => [ACTIONS.run.move, GO_IN.move].includes(move);
  return partition(offers(position, setup), isPlain)
    .flat()
    .map(({ move, label }) => ({ move, label, worth: worthOf(move, position, setup.content) }))
    .sort((one, other) =>
      Math.abs(other.worth - one.worth) < ROUNDING ? 0 : other.worth - one.worth,
    );
}

function instruction({ move, label }: Weighed, position: Position, gauntlet: Gauntlet): string {
  const action = actionOf(move);
  if (!action)
    return PURCHASES.includes(move)
      ? `Buy the ${label.replace(':', ', for').toLowerCase()}.`
      : `${label}.`;
  const dies =
    action === 'run' ? 0 : oddsOf(action, boutOf(position, gauntlet), position.heroHealth).dies;
  return dies > 0 ? `${label}, although you die ${dies} in ${SIDES}.` : `${label}.`;
}

function adviseOwing(ranking: readonly Weighed[], best: Weighed, what: string): Advice {
  const standing = best.worth;
  const prospect =
    standing === 1 ? 'That wins.' : `Best play wins ${percent(standing)} of the time from here.`;
  return {
    certainty: 'exact',
    summary:
      standing === 0 ? 'The target is out of reach, whatever you do.' : `${what} ${prospect}`,
    standing,
    choices: ranking.map(({ move, label, worth }) => ({
      move,
      label,
      value: Math.min(worth, standing),
      figure: `${percent(worth)} to win`,
    })),
  };
}

/** The win is safe, so a move is judged by the share of the score that it keeps. */
function advisePaid(ranking: readonly Weighed[], best: Weighed, what: string): Advice {
  return {
    certainty: 'exact',
    summary: `${what} The win is safe, and best play scores ${Math.round(best.worth)} on average.`,
    standing: 1,
    choices: ranking.map(({ move, label, worth }) => ({
      move,
      label,
      value: Math.min(1, worth / best.worth),
      expected: 1,
      raw: worth,
      figure: `scores ${Math.round(worth)} on average`,
    })),
  };
}

export const gauntletCoach: Coach<Options, Gauntlet, Position, Happening> = {
  measure: 'Your chance of winning',
  habits: GAUNTLET_HABITS,
  advise(position, setup) {
    const ranking = rankMoves(position, setup);
    const [best] = ranking;
    if (!best) return lastWord('The gauntlet is over.', position.phase === 'paid');
    const advise = owedOf(position, setup.content) > 0 ? adviseOwing : advisePaid;
    return advise(ranking, best, instruction(best, position, setup.content));
  },
  explain: ({ position, setup }, comparison) => ({
    ...(position.phase === 'camp' ? explainMorning : explain)(position, setup.content, comparison),
    habit: habitIn(position, comparison),
  }),
};
