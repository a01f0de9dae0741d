import type { Offer } from '../../../../game/ruleset';
import { joined, listOf, withAside, type Text } from '../../../../messages/text';
import { itemOf } from '../../content/atlas';
import { DIE, type Campaign } from '../../content/campaign';
import type { Power } from '../../content/powers';
import { ATTACK, DEFEND, FLEE, moveToUse } from '../moves';
import type { Position } from '../position';
import { roomAt } from '../rules';
import { termsOf } from '../terms';
import { harmSpan, span } from '../words/battle-words';
import { ACTIONS } from '../words/messages';
import { POWER_WORDS } from '../words/power-messages';
import { describeDeed, inUnits } from '../words/power-words';
import { supposing } from './battle';
import {
  bloodFor,
  canUse,
  defend,
  isOver,
  isReeling,
  monsterTurn,
  performSkill,
  strike,
} from './bout';
import { hasDiceLeft, takeDie } from './hand';
import type { Bout } from './state';

function firstBlow(position: Position, campaign: Campaign, face: number): number {
  const bout = supposing(position, campaign, face);
  takeDie(bout);
  strike(bout);
  return (
    bout.log?.find((happening) => happening.type === 'struck')?.damage ?? bout.sides.monster.hp
  );
}

function attackOnAnyRoll(position: Position, campaign: Campaign, { guard, sides }: Bout): Text {
  const least = firstBlow(position, campaign, 1);
  const most = firstBlow(position, campaign, DIE);
  const { spikes } = sides.monster;
  const reach = most ? ACTIONS.damage({ span: span(least, most) }) : ACTIONS.cannotHurt;
  const price =
    guard > 0 && spikes && !sides.kit.bends.pierce && ACTIONS.spikes({ amount: spikes });
  return joined([reach, price], ', ');
}

function damageIn(before: Bout, after: Bout): Text {
  const dealt = before.monsterHp - after.monsterHp;
  if (after.monsterHp === 0) return ACTIONS.fells;
  return dealt > 0 ? ACTIONS.damage({ span: String(dealt) }) : ACTIONS.cannotHurt;
}

/** Whether the hero falls before spending another die. */
function isFatal(after: Bout): boolean {
  const end = { ...after };
  if (!isOver(end) && !hasDiceLeft(end)) monsterTurn(end);
  return end.hp === 0;
}

/** With the dice shown, an attack is played through, with all that it sets off. */
function attackOnShownDie(bout: Bout): Text {
  const after = { ...bout, log: undefined };
  takeDie(after);
  strike(after);
  const price = after.hp < bout.hp && ACTIONS.spikes({ amount: bout.hp - after.hp });
  return joined([damageIn(bout, after), price, isFatal(after) && ACTIONS.thenYouDie], ', ');
}

function attackOffer(position: Position, campaign: Campaign, bout: Bout): Offer<Text> {
  const detail = hasDiceLeft(bout)
    ? attackOnShownDie(bout)
    : attackOnAnyRoll(position, campaign, bout);
  return { move: ATTACK, label: ACTIONS.attack, detail, keys: ['a'] };
}

/** What the shown move would take from the hero, and the gold that it would leave. */
function comingBlow(bout: Bout): { harm: number; gp: number } {
  const after = { ...bout, log: undefined, poison: 0 };
  if (!isOver(after)) monsterTurn(after);
  return { harm: Math.max(0, bout.hp - after.hp), gp: after.gp };
}

/** With the dice shown, defending comes to an exact figure. */
function defenceInWords(bout: Bout): Text {
  const { dp } = bout.sides;
  if (bout.hand.length === 0) return ACTIONS.defense({ least: dp + 1, most: dp + DIE });
  const guarded = { ...bout, log: undefined };
  takeDie(guarded);
  defend(guarded);
  const { harm, gp: kept } = comingBlow(guarded);
  const { harm: open, gp: left } = comingBlow(bout);
  if (open === bout.hp) return harm < open ? ACTIONS.savesYou({ harm }) : ACTIONS.notEnough;
  if (harm !== open) return ACTIONS.blocks({ harm, open });
  const amount = kept - left;
  return amount > 0 ? ACTIONS.keepsGold({ amount }) : ACTIONS.blocksNothing;
}

function defendOffer(bout: Bout): Offer<Text> {
  const {
    focus,
    sides: { kit },
  } = bout;
  const gain = focus < kit.mostFocus && POWER_WORDS.focus({ total: 1 });
  return {
    move: DEFEND,
    label: ACTIONS.defend,
    detail: joined([defenceInWords(bout), gain], ', '),
    keys: ['d'],
  };
}

function outcomeOf(skill: Power, bout: Bout): Text {
  if (bout.hand.length === 0 || !canUse(bout, skill)) return '';
  if (skill.stun && bout.wary > 0) return ACTIONS.wary;
  const after = { ...bout, log: undefined };
  takeDie(after);
  performSkill(after, skill);
  const dealt = bout.monsterHp - after.monsterHp;
  const harm = comingBlow(after).harm;
  const open = comingBlow(bout).harm;
  return joined(
    [
      Boolean(skill.strike || (skill.per && dealt)) && damageIn(bout, after),
      harm > open && ACTIONS.blocks({ harm, open }),
      isFatal(after) && ACTIONS.thenYouDie,
    ],
    ', ',
  );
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
    detail: joined([price, withAside(describeDeed(skill), outcomeOf(skill, bout))], ': '),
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
  const isClean = bout.sides.kit.bends.cleanEscape || isReeling(bout);
  const blow = !isClean && ACTIONS.partingBlow({ span: harmSpan(bout, 'attack', false) });
  const terms = [blow, ...termsOf({ ...price, goto: undefined }, campaign), ACTIONS.noPrize];
  return [{ move: FLEE, label: ACTIONS.flee, detail: joined(terms, ', '), keys: ['f'] }];
}

/** A hero with several dice may defend only once in a round. */
export function basicEntries(
  position: Position,
  campaign: Campaign,
): { offer: Offer<Text>; shut?: Text }[] {
  const bout = supposing(position, campaign);
  return [
    { offer: attackOffer(position, campaign, bout) },
    { offer: defendOffer(bout), ...(bout.heroGuard > 0 && { shut: ACTIONS.onGuard }) },
  ];
}
