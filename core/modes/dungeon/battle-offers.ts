import type { Offer } from '../../game/mode';
import { supposing } from './battle';
import { harmSpan } from './battle-words';
import { bloodFor, canUse, strike, type Bout } from './bout';
import { DIE, type Campaign } from './campaign';
import { itemOf } from './atlas';
import type { Power } from './powers';
import { ATTACK, DEFEND, FLEE, moveToUse } from './moves';
import type { Position } from './position';
import { describeDeed } from './power-words';
import { roomAt } from './rules';
import { termsOf } from './terms';

function firstBlow(position: Position, campaign: Campaign, face: number): number {
  const bout = supposing(position, campaign, face);
  strike(bout);
  return (
    bout.log?.find((happening) => happening.type === 'struck')?.damage ?? bout.sides.monster.hp
  );
}

function attackOffer(position: Position, campaign: Campaign, { guard, sides }: Bout): Offer {
  const [least, most] = [firstBlow(position, campaign, 1), firstBlow(position, campaign, DIE)];
  const { spikes } = sides.monster;
  const reach = most ? `${least} to ${most} damage` : 'cannot get through';
  const price = guard > 0 && spikes && !sides.kit.bends.pierce ? `, costs you ${spikes} HP` : '';
  return { move: ATTACK, label: 'Attack', detail: reach + price, keys: ['a'] };
}

function defendOffer({ focus, sides: { dp, kit } }: Bout): Offer {
  const gain = focus < kit.mostFocus ? ', +1 focus' : '';
  return {
    move: DEFEND,
    label: 'Defend',
    detail: `defense ${dp + 1} to ${dp + DIE}${gain}`,
    keys: ['d'],
  };
}

function skillOffer(skill: Power, bout: Bout, campaign: Campaign): Offer {
  const item = itemOf(campaign, skill.item);
  const blood = canUse(bout, skill) ? bloodFor(bout, skill) : 0;
  const price = blood
    ? `${bout.focus ? `${bout.focus} focus and ` : ''}${blood} HP`
    : `${skill.cost} focus`;
  const keys = skill === bout.sides.kit.skills[0] ? { keys: ['s'] } : {};
  return {
    move: moveToUse(item),
    label: item.name,
    detail: `${price}: ${describeDeed(skill)}`,
    ...keys,
  };
}

/** Every skill, and whether the hero has the focus for it. */
export function skillEntries(
  position: Position,
  campaign: Campaign,
): { offer: Offer; isOpen: boolean }[] {
  const bout = supposing(position, campaign);
  return bout.sides.kit.skills.map((skill) => ({
    offer: skillOffer(skill, bout, campaign),
    isOpen: canUse(bout, skill),
  }));
}

export function fleeOffers(position: Position, campaign: Campaign): Offer[] {
  const price = roomAt(position, campaign).fight?.flee;
  if (!price) return [];
  const bout = supposing(position, campaign);
  const isClean = bout.sides.kit.bends.cleanEscape || bout.stunned > 0;
  const blow = isClean ? [] : [`take a blow of ${harmSpan(bout, 'attack', false)}`];
  const terms = [...blow, ...termsOf({ ...price, goto: undefined }, campaign), 'no prize'];
  return [{ move: FLEE, label: 'Flee', detail: terms.join(', '), keys: ['f'] }];
}

export function basicOffers(position: Position, campaign: Campaign): Offer[] {
  const bout = supposing(position, campaign);
  return [attackOffer(position, campaign, bout), defendOffer(bout)];
}
