import { ranked, type Advice, type Choice, type Effort } from '../../../../study/coach';
import type { Offer } from '../../../../game/ruleset';
import { wordedOffers } from '../../../../game/situation';
import { percent } from '../../../../game/words';
import { offers } from '../commands';
import { ATTACK, DEFEND } from '../moves';
import type { DungeonSetup, Position } from '../position';
import { estimatedChances } from './estimate';
import { exactChances, expectedReserves } from './exact';
import { costOfWaste, tenths } from './waste';

/** Figures are rounded to this, so that a tie goes to the plainer move and certainty reads 100%. */
const GRAIN = 1e8;
/** Actions whose chances lie this close are told apart by the health and items that they leave. */
const SAME_CHANCE = 0.0005;
/** In HP. Closer than this, the plainer action stands. */
const SAME_RESERVES = 0.02;
/** The odds cover one fight. An item that adds less than this is worth more in the next. */
const WORTH_AN_ITEM = 0.01;

interface Prospect extends Offer {
  readonly chance: number;
  /** The health and items to expect at the end of the fight, in HP. */
  readonly reserves: number;
}

function rounded(figure = 0): number {
  return Math.round(figure * GRAIN) / GRAIN;
}

/** The safest action, or of several that are as safe, the thriftiest. */
function bestOf(prospects: readonly Prospect[]): Prospect {
  const safest = Math.max(...prospects.map(({ chance }) => chance));
  return prospects
    .filter(({ chance }) => chance >= safest * (1 - SAME_CHANCE))
    .reduce((best, other) => (other.reserves > best.reserves + SAME_RESERVES ? other : best));
}

function summarise([best, ...others]: Choice[], isExact: boolean): string {
  if (!best?.value) return isExact ? 'No play wins this fight.' : 'This fight looks lost.';
  const chance = percent(best.value);
  const verdict = isExact
    ? `${best.label}: with best play you win this fight ${chance} of the time.`
    : `${best.label}: with sensible play you win about ${chance} of simulated fights.`;
  const isFree = ({ move }: Choice): boolean => move === ATTACK || move === DEFEND;
  const free = others.find(isFree);
  return !isFree(best) && free && best.value - free.value < WORTH_AN_ITEM
    ? `${verdict} ${free.label} is nearly as good, and keeps the item for later.`
    : verdict;
}

/** An action falls short of the best by the chance that it loses, or by what it wastes if that is more. */
export function adviseInFight(position: Position, setup: DungeonSetup, effort: Effort): Advice {
  const open = wordedOffers(offers(position, setup), setup);
  const exact = exactChances(position, setup.content);
  const moves = open.map(({ move }) => move);
  const chances = exact ?? estimatedChances(position, setup.content, moves);
  const reserves = exact && expectedReserves(position, setup.content, effort);
  const prospects = open.map((offer) => ({
    ...offer,
    chance: rounded(chances.get(offer.move)),
    reserves: rounded(reserves?.get(offer.move)),
  }));
  const best = bestOf(prospects);
  const choiceOf = ({ move, label, chance, reserves: left }: Prospect): Choice => {
    const wasted = best.reserves > left + SAME_RESERVES ? best.reserves - left : 0;
    const thrift = Math.max(0, best.chance - costOfWaste(wasted, position.hero));
    const isWasteful = thrift < chance && Number(tenths(wasted)) > 0;
    const odds = `${exact ? '' : 'about '}${percent(chance)} to win`;
    const figure = isWasteful ? `${odds}, ${tenths(wasted)} health worse off` : odds;
    return { move, label, value: Math.min(chance, thrift), expected: chance, figure };
  };
  const choices = ranked([best, ...prospects.filter((other) => other !== best)].map(choiceOf));
  return {
    certainty: exact ? 'exact' : 'estimate',
    summary: summarise(choices, exact !== undefined),
    standing: best.chance,
    goal: position.room,
    choices,
  };
}
