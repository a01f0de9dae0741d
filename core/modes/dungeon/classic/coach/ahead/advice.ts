import { maxBy } from 'es-toolkit';
import type { Offer } from '../../../../../game/ruleset';
import { wordedOffers } from '../../../../../game/situation';
import { ranked, type Advice, type Choice } from '../../../../../study/coach';
import { itemOf } from '../../../content/atlas';
import { offers } from '../../commands';
import { FLEE, toEvent } from '../../moves';
import type { DungeonSetup, Position } from '../../position';
import { isCharted, nameOfStop, SIGN_NAMES } from '../../routes';
import { tenths } from '../waste';
import { prospectsInFight, type FightProspect } from './fight-prospects';
import type { Outlook } from './outlook';
import { prospectsInRoom } from './room-prospects';

/** These are forecasts, and a tenth of a point would claim too much. */
export function roughly(chance: number): string {
  return `${Math.min(99, Math.round(100 * chance))}%`;
}

/** A move that wastes a tenth of the hero's full health is at least an inaccuracy. */
const WEIGHT_OF_WASTE = 0.5;

/** Two forecasts that differ by less are not told apart. */
const MUCH_THE_SAME = 0.025;

function choiceOf({ move, label }: Offer, value: number, figure: string): Choice {
  return { move, label, value, figure };
}

/** So that a potion is not poured away for a gain that is only the rehearsal's noise. */
const SPILLAGE = 0.01;

function spills({ move }: Offer, { hero }: Position, { content }: DungeonSetup): boolean {
  const event = toEvent(move);
  const item = event?.type === 'use' ? itemOf(content, event.item) : undefined;
  return item?.kind === 'potion' && 2 * (hero.maxHp - hero.hp) < item.hp;
}

export function routeInWords({ route }: Outlook): string {
  return route.map(({ sign }) => SIGN_NAMES[sign].toLowerCase()).join(', ');
}

function figureOf(
  prospect: FightProspect,
  surest: FightProspect | undefined,
  isUnweighed: boolean,
): string {
  const { move, chance, death, cost } = prospect;
  if (death === 1) return 'certain death';
  const risk = death >= 0.005 ? `, ${roughly(death)} to die` : '';
  const price = `${move === FLEE ? 'fleeing' : 'the fight'} costs ${tenths(Math.max(0, cost))} health in all${risk}`;
  if (isUnweighed) return price;
  return prospect !== surest && (surest?.chance ?? 0) - chance < MUCH_THE_SAME
    ? `${price}, for much the same chance of winning`
    : `about ${roughly(chance)} to win; ${price}`;
}

export function adviseByRehearsal(position: Position, setup: DungeonSetup): Advice {
  const open = wordedOffers(offers(position, setup), setup);
  const prospects = prospectsInFight(
    position,
    setup.content,
    open.map(({ move }) => move),
  );
  const goal = isCharted(position, setup.content) ? 'the game' : 'this fight';
  const surest = maxBy(prospects, ({ chance }) => chance);
  // The health that a fight costs is no waste beside fleeing, which gives up what it would win.
  const bestStand = maxBy(
    prospects.filter(({ move }) => move !== FLEE),
    ({ chance }) => chance,
  );
  const choices = ranked(
    open.flatMap((offer, index) => {
      const prospect = prospects[index];
      if (!prospect) return [];
      const { chance, cost } = prospect;
      const isUnweighed = offer.move === FLEE && goal === 'this fight';
      // Where the chances are much alike, the health that a move wastes still tells it from the best.
      const model = offer.move === FLEE ? prospect : (bestStand ?? prospect);
      const waste = Math.max(0, cost - model.cost) / position.hero.maxHp;
      const value = Math.max(
        0,
        Math.min(chance, model.chance - WEIGHT_OF_WASTE * waste) -
          (spills(offer, position, setup) ? SPILLAGE : 0),
      );
      return {
        ...choiceOf(offer, value, figureOf(prospect, surest, isUnweighed)),
        expected: chance,
      };
    }),
  );
  const [best] = choices;
  const summary =
    best?.move === FLEE
      ? 'Flee: this fight is likely to cost more than it is worth.'
      : `${best?.label ?? ''}: with sensible play you win ${goal} about ${roughly(best?.value ?? 0)} of the time.`;
  return {
    certainty: 'estimate',
    summary,
    standing: best?.value,
    choices,
    ...(goal === 'this fight' && { goal: position.room }),
  };
}

export function adviseOnTheMap(position: Position, setup: DungeonSetup): Advice {
  const prospects = new Map(prospectsInRoom(position, setup).map((each) => [each.move, each]));
  const choices = ranked(
    wordedOffers(offers(position, setup), setup).map((offer) => {
      const { chance = 0 } = prospects.get(offer.move) ?? {};
      return choiceOf(offer, chance, `about ${roughly(chance)} to win`);
    }),
  );
  const [best] = choices;
  const outlook = best && prospects.get(best.move);
  const last = outlook?.route.at(-1);
  const plan =
    outlook && last
      ? ` The best way on is ${routeInWords(outlook)}, with about ${Math.round(outlook.inHand)} health, counting potions, left for ${last.monster?.name ?? nameOfStop(last).toLowerCase()}.`
      : '';
  return {
    certainty: 'estimate',
    summary: `${best?.label ?? ''}.${plan}`,
    standing: best?.value,
    choices,
  };
}
