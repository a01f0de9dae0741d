import type { Offer } from '../../../../game/ruleset';
import { joined, listOf, type Text } from '../../../../messages/text';
import { itemOf } from '../../content/atlas';
import { supposing } from './battle';
import { harmSpan } from '../words/battle-words';
import { bloodFor, canUse, strike, type Bout } from './bout';
import { DIE, type Campaign } from '../../content/campaign';
import { ACTIONS } from '../words/messages';
import { ATTACK, DEFEND, FLEE, moveToUse } from '../moves';
import type { Position } from '../position';
import { POWER_WORDS } from '../words/power-messages';
import { describeDeed, inUnits } from '../words/power-words';
import type { Power } from '../../content/powers';
import { roomAt } from '../rules';
import { termsOf } from '../terms';

function firstBlow(position: Position, campaign: Campaign, face: number): number {
  const bout = supposing(position, campaign, face);
  strike(bout);
  return (
    bout.log?.find((happening) => happening.type === 'struck')?.damage ?? bout.sides.monster.hp
  );
}

function attackOffer(position: Position, campaign: Campaign, { guard, sides }: Bout): Offer<Text> {
  const least = firstBlow(position, campaign, 1);
  const most = firstBlow(position, campaign, DIE);
  const { spikes } = sides.monster;
  const reach = most ? ACTIONS.damage({ span: ACTIONS.span({ least, most }) }) : ACTIONS.cannotHurt;
  const price =
    guard > 0 && spikes && !sides.kit.bends.pierce && ACTIONS.spikes({ amount: spikes });
  return { move: ATTACK, label: ACTIONS.attack, detail: joined([reach, price], ', '), keys: ['a'] };
}

function defendOffer({ focus, sides: { dp, kit } }: Bout): Offer<Text> {
  const gain = focus < kit.mostFocus && POWER_WORDS.focus({ total: 1 });
  return {
    move: DEFEND,
    label: ACTIONS.defend,
    detail: joined([ACTIONS.defense({ least: dp + 1, most: dp + DIE }), gain], ', '),
    keys: ['d'],
  };
}

function skillOffer(skill: Power, bout: Bout, campaign: Campaign): Offer<Text> {
  const item = itemOf(campaign, skill.item);
  const blood = canUse(bout, skill) ? bloodFor(bout, skill) : 0;
  const price = blood
    ? listOf([bout.focus && ACTIONS.focus({ amount: bout.focus }), inUnits(blood, 'HP')])
    : ACTIONS.focus({ amount: skill.cost });
  const keys = skill === bout.sides.kit.skills[0] ? { keys: ['s'] } : {};
  return {
    move: moveToUse(item),
    label: item.name,
    detail: joined([price, describeDeed(skill)], ': '),
    ...keys,
  };
}

/** Every skill, with what it lacks if the hero is short of focus. */
export function skillEntries(
  position: Position,
  campaign: Campaign,
): { offer: Offer<Text>; shut?: Text }[] {
  const bout = supposing(position, campaign);
  return bout.sides.kit.skills.map((skill) => ({
    offer: skillOffer(skill, bout, campaign),
    ...(!canUse(bout, skill) && {
      shut: ACTIONS.lacksFocus({ amount: skill.cost, held: bout.focus }),
    }),
  }));
}

export function fleeOffers(position: Position, campaign: Campaign): Offer<Text>[] {
  const price = roomAt(position, campaign).fight?.flee;
  if (!price) return [];
  const bout = supposing(position, campaign);
  const isClean = bout.sides.kit.bends.cleanEscape || bout.stunned > 0;
  const blow = !isClean && ACTIONS.partingBlow({ span: harmSpan(bout, 'attack', false) });
  const terms = [blow, ...termsOf({ ...price, goto: undefined }, campaign), ACTIONS.noPrize];
  return [{ move: FLEE, label: ACTIONS.flee, detail: joined(terms, ', '), keys: ['f'] }];
}

export function basicOffers(position: Position, campaign: Campaign): Offer<Text>[] {
  const bout = supposing(position, campaign);
  return [attackOffer(position, campaign, bout), defendOffer(bout)];
}
