import { compact, without } from 'es-toolkit';
import { joined, withAside, type Text } from '../../../messages/text';
import { endingOf, itemOf, monsterIn, placeOf, poolOf } from '../content/atlas';
import { DIE, type Campaign, type Choice, type Effect, type Monster } from '../content/campaign';
import { QUIRKS } from '../content/quirks';
import { TERMS } from './words/messages';
import { describeGains, describePower, describeQuirks, inUnits, signed } from './words/power-words';

// What a choice tells the player before it is made.

export function describeMonster(monster: Monster): Text {
  const { hp, ap, dp, pattern } = monster;
  const moves = joined(
    pattern.map((move) => TERMS.moves[move]),
    ', ',
  );
  return joined(
    [TERMS.monster({ hp, ap, dp, moves }), ...describeQuirks(monster, without(QUIRKS, 'resolve'))],
    '. ',
  );
}

function fightBehind(goto: string | undefined, campaign: Campaign, label: string): Text {
  const room = goto === undefined ? undefined : placeOf(campaign, goto).room;
  if (!room?.fight) return '';
  const monster = monsterIn(campaign, room.id);
  const figures = describeMonster(monster);
  const fight = TERMS.fight({ monster: monster.name, figures });
  if (room.sign) return label.includes(monster.name) ? figures : fight;
  const prize = joined(termsOf({ ...room.fight.win, goto: undefined }, campaign), ', ');
  return joined(
    [joined([fight, prize && TERMS.forPrize({ prize })]), room.fight.lose && TERMS.mercy],
    '; ',
  );
}

/** All that an effect does to the hero. An item that `label` names is not named again. */
export function termsOf(effect: Effect, campaign: Campaign, label = ''): Text[] {
  const { give = [], take = [], raise, pick, find, end } = effect;
  const gift = (id: string): Text => {
    const item = itemOf(campaign, id);
    const power = describePower(item);
    return power && label.includes(item.name) ? power : withAside(item.name, power);
  };
  return compact([
    ...take.map((id) => TERMS.giveUp({ item: itemOf(campaign, id).name })),
    signed(effect.hp, 'HP'),
    signed(effect.gp, 'GP'),
    signed(effect.xp, 'XP'),
    raise && TERMS.forGood({ gains: describeGains(raise) }),
    ...give.map(gift),
    find !== undefined && TERMS.random({ pool: poolOf(campaign, find).name }),
    pick !== undefined && TERMS.pick({ pool: poolOf(campaign, pick).name }),
    fightBehind(effect.goto, campaign, label),
    end !== undefined && TERMS.ends[endingOf(campaign, end).outcome],
  ]);
}

function oddsOf({ needs }: NonNullable<Choice['roll']>): Text {
  return (needs < DIE ? TERMS.rollAtLeast : TERMS.rollExactly)({ needs });
}

/** A price comes with what it buys, and a gamble with its odds. Nothing else is given away. */
export function guardedTerms({ cost, give = [], roll }: Choice, campaign: Campaign): Text[] {
  const bought = cost
    ? [inUnits(cost, 'GP'), ...give.map((id) => describePower(itemOf(campaign, id)))]
    : [];
  return compact([...bought, roll && oddsOf(roll)]);
}

/** In a charted dungeon a choice hides nothing. */
export function openTerms(choice: Choice, campaign: Campaign): Text[] {
  const { cost, roll, label } = choice;
  const side = (effect: Effect): Text => joined(termsOf(effect, campaign), ', ') || TERMS.nothing;
  const gamble =
    roll && TERMS.gamble({ odds: oddsOf(roll), pass: side(roll.pass), fail: side(roll.fail) });
  const terms = compact([...termsOf(choice, campaign, label), gamble]);
  return cost ? [joined([inUnits(cost, 'GP'), joined(terms, ', ')], ': ')] : terms;
}
