import { lastWord, type Advice, type Choice, type Coach } from '../../game/coach';
import { percent } from '../../game/words';
import type { Campaign } from './campaign';
import { estimatedChances } from './coach/estimate';
import { exactChances } from './coach/exact';
import { ATTACK, DEFEND, offers, usableItems } from './commands';
import type { DungeonSetup, Options, Position } from './position';

/** Chances are rounded to this, so that a tie goes to the plainer move and certainty reads 100%. */
const GRAIN = 1e8;
/** The odds cover one fight. An item that adds less than this is worth more in the next. */
const WORTH_AN_ITEM = 0.01;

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

function inBattle(position: Position, setup: DungeonSetup): Advice {
  const open = offers(position, setup);
  const exact = exactChances(position, setup.content);
  const moves = open.map(({ move }) => move);
  const chances = exact ?? estimatedChances(position, setup.content, moves);
  const choices = open
    .map(({ move, label }) => {
      const value = Math.round((chances.get(move) ?? 0) * GRAIN) / GRAIN;
      return { move, label, value, figure: `${exact ? '' : 'about '}${percent(value)} to win` };
    })
    .sort((one, other) => other.value - one.value);
  return {
    certainty: exact ? 'exact' : 'estimate',
    summary: summarise(choices, exact !== undefined),
    standing: choices[0]?.value ?? 0,
    choices,
  };
}

/** To rank a room's choices would be to read the unseen map. */
function betweenBattles(position: Position, campaign: Campaign): string {
  const { hp, maxHp } = position.hero;
  const reminder = 'The coach cannot see past a door: any clue is in what you have been told.';
  const wastesNothing = usableItems(position, campaign).find(
    ({ item }) => item.kind === 'potion' && hp + item.hp <= maxHp,
  );
  return wastesNothing && position.phase === 'exploring'
    ? `Drinking the ${wastesNothing.item.name} now wastes none of it, and costs no turn. ${reminder}`
    : `${reminder} Ask again in a battle, for the odds.`;
}

export const dungeonCoach: Coach<Options, Campaign, Position> = {
  measure: 'Chance of winning the fight',
  advise(position, setup) {
    const { phase } = position;
    if (phase === 'fighting') return inBattle(position, setup);
    if (phase === 'exploring' || phase === 'hurrying') {
      const summary = betweenBattles(position, setup.content);
      return { certainty: 'estimate', summary, choices: [] };
    }
    return lastWord('The tale is over.', phase === 'victory');
  },
};
