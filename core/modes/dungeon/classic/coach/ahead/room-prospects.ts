import type { Move } from '../../../../../game/setup';
import { endingOf, monsterIn, placeOf } from '../../../content/atlas';
import { spendItem } from '../../battle/battle';
import { DIE, type Campaign, type Choice, type Effect } from '../../../content/campaign';
import { usableItems } from '../../commands';
import { applyEffect, isLeaving, leave } from '../../events';
import { changeGold } from '../../hero';
import { moveToChoose, moveToTake, moveToUse } from '../../moves';
import { takePick } from '../../picks';
import type { DungeonSetup, Position } from '../../position';
import { stopsAfter } from '../../routes';
import { possibleChoices } from '../../rules';
import { lookoutFrom, LOST, outlookOf, WON, type Outlook } from './outlook';
import { FIND, PICK, Traveller } from './traveller';

// Between fights on a charted map, where every choice shows its terms.

/** What a move leads to. `after` is the hero just after it, where no die is rolled. */
export interface Prospect extends Outlook {
  readonly move: Move;
  readonly after?: Position;
}

/** Staying in the room must gain at least this, or the coach would have the player dawdle. */
const WORTH_STAYING = 1e-4;

/** From a position that may be bound elsewhere. `unknown` is the strength of what is still to be drawn. */
function outlookFrom(position: Position, campaign: Campaign, unknown = 0): Outlook {
  const { hero, ending, room, bound = room } = position;
  if (hero.hp === 0) return LOST;
  if (ending !== undefined) return endingOf(campaign, ending).outcome === 'won' ? WON : LOST;
  const lookout = lookoutFrom(position, campaign);
  const traveller = Traveller.at(position, campaign).gain(unknown);
  const next = placeOf(campaign, bound);
  if (next.depth !== placeOf(campaign, room).depth) return outlookOf(traveller, [], lookout);
  if (bound !== room && lookout.stops.has(bound))
    return outlookOf(traveller, [bound], lookout, true);
  const brawl = bound === room ? undefined : next.room.fight;
  if (!brawl) return outlookOf(traveller, stopsAfter(bound, campaign), lookout);
  const monster = monsterIn(campaign, bound);
  traveller.drink().fight(lookout.appraise(monster)).loot(monster, campaign);
  traveller.gain(unknownIn(brawl.win) + (brawl.win.pick ? PICK : 0));
  return outlookOf(traveller, stopsAfter(bound, campaign), lookout);
}

function unknownIn({ find }: Effect): number {
  return find === undefined ? 0 : FIND;
}

/** By the rules, but drawing nothing: the coach must not see what the dice would give. */
function supposed(position: Position, effect: Effect, campaign: Campaign): Position {
  return isLeaving(position)
    ? position
    : applyEffect(position, { ...effect, find: undefined }, campaign).position;
}

function prospectOfChoice(
  position: Position,
  choice: Choice,
  campaign: Campaign,
): Omit<Prospect, 'move'> {
  const { roll, cost = 0, goto, end } = choice;
  const paid = changeGold(position, -cost).position;
  const felt = supposed(paid, { ...choice, goto: undefined, end: undefined }, campaign);
  const settle = (side: Effect): Omit<Prospect, 'move'> => {
    const rolled = supposed(felt, side, campaign);
    const after = isLeaving(rolled) ? rolled : leave(rolled, { goto, end }).position;
    return { ...outlookFrom(after, campaign, unknownIn(choice) + unknownIn(side)), after };
  };
  if (!roll) return settle({});
  const pass = settle(roll.pass);
  const fail = settle(roll.fail);
  const odds = (DIE + 1 - roll.needs) / DIE;
  const mean = (figure: 'chance' | 'survival' | 'inHand'): number =>
    odds * pass[figure] + (1 - odds) * fail[figure];
  return {
    chance: mean('chance'),
    survival: mean('survival'),
    inHand: mean('inHand'),
    route: pass.route,
  };
}

function prospectsOfChoices(position: Position, setup: DungeonSetup): Prospect[] {
  const campaign = setup.content;
  const tried = possibleChoices(position, setup).map(({ choice, index, isSpent }) => {
    const prospect = prospectOfChoice(
      position,
      isSpent ? { label: choice.label } : choice,
      campaign,
    );
    const stays = isSpent || (choice.goto ?? choice.end) === undefined;
    return { ...prospect, move: moveToChoose(index), stays, cost: choice.cost ?? 0 };
  });
  if (!tried.some(({ stays }) => stays)) return tried;
  // One purchase does not rule out another, so each is credited with the best that the change can still buy.
  const { chance: idle } = outlookFrom(position, campaign);
  return tried.map((one) => {
    if (!one.stays) return one;
    const others = tried.filter(
      (other) => other.stays && other !== one && one.cost + other.cost <= position.hero.gp,
    );
    const more = Math.max(0, ...others.map(({ chance }) => chance - idle));
    // A little is held back, so that a purchase which gains nothing itself never comes first.
    const chance = one.chance + 0.9 * more * Math.min(1, (1 - one.chance) / (1 - idle || 1));
    return { ...one, chance: Math.max(0, chance - WORTH_STAYING) };
  });
}

/** Every move on offer in a room, or at a pick. */
export function prospectsInRoom(position: Position, setup: DungeonSetup): Prospect[] {
  const campaign = setup.content;
  if (position.pick) {
    return position.pick.items.map((id) => {
      const after = takePick(position, id, campaign).position;
      return { ...outlookFrom(after, campaign), move: moveToTake({ id }), after };
    });
  }
  const potions = position.phase === 'exploring' ? usableItems(position, campaign) : [];
  const drinks = potions.map(({ item }): Prospect => {
    const after = spendItem(position, item.id, campaign).position;
    const [best = LOST] = prospectsOfChoices(after, setup).sort(
      (one, other) => other.chance - one.chance,
    );
    return {
      ...best,
      chance: Math.max(0, best.chance - WORTH_STAYING),
      move: moveToUse(item),
      after,
    };
  });
  return [...prospectsOfChoices(position, setup), ...drinks];
}
