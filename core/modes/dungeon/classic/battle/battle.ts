import { takeDice } from '../../../../game/random';
import { itemOf, monsterIn } from '../../content/atlas';
import { DIE, type Campaign, type Effect, type Monster } from '../../content/campaign';
import { spoken } from '../../content/placeholders';
import { applyEffect } from '../events';
import { changeGold, drink, gainXp, packOf, sheetOf, withoutOne } from '../hero';
import { hasTeeth, kitOf } from '../kit';
import {
  FIGHT_TALLIES,
  inSequence,
  result,
  withHero,
  type Fight,
  type Happening,
  type Hero,
  type Position,
  type Result,
} from '../position';
import { roomAt, withDone } from '../rules';
import { canBeHurt, canHurt, moveAt, movesOf, swingsOf } from './blows';
import * as rules from './bout';
import { NO_HAND, takeDie } from './hand';
import type { Bout, BoutDice, Sides } from './state';

export function fightOf({ fight }: Position): Fight {
  if (!fight) throw new Error('There is no fight here.');
  return fight;
}

export function sidesOf(hero: Hero, monster: Monster, campaign: Campaign): Sides {
  const { maxHp, ap, dp } = sheetOf(hero, campaign);
  const kit = kitOf(hero, campaign);
  return { monster, moves: movesOf(monster), kit, maxHp, woundedAt: Math.floor(maxHp / 2), ap, dp };
}

export function freshFight({ hp }: Monster): Fight {
  return { hp, step: 0, guard: 0, heroGuard: 0 };
}

export function boutOf(
  sides: Sides,
  { hp, gp }: Pick<Hero, 'hp' | 'gp'>,
  fight: Fight,
  dice: BoutDice,
  log?: Happening[],
): Bout {
  const { hp: monsterHp, step, guard, heroGuard, focus = 0, ward = 0, might = 0, edge = 0 } = fight;
  const { poison = 0, sunder = 0, rage = 0, stunned = 0, wary = 0, blows = 0, hurt = 0 } = fight;
  const { hand = NO_HAND, spent = 0, foeDie = 0 } = fight;
  // prettier-ignore
  return {
    sides, dice, log, hp, gp, earned: 0, hasSpareLife: sides.kit.spareLife !== undefined,
    monsterHp, step, guard, heroGuard, focus, ward, might, edge, poison, sunder, rage, stunned,
    wary, blows, hurt, hand, spent, foeDie, strikes: 0, isCued: false,
  };
}

/** The fight as it stands, on dice that always show `face`: for asking what would happen. */
export function supposing(position: Position, campaign: Campaign, face = 1): Bout {
  const { hero, room } = position;
  const sides = sidesOf(hero, monsterIn(campaign, room), campaign);
  return boutOf(sides, hero, fightOf(position), { roll: () => face, toss: () => true }, []);
}

function fightIn(bout: Bout): Fight {
  const { monsterHp: hp, step, guard, heroGuard } = bout;
  const fight: Fight = { hp, step, guard, heroGuard };
  if (bout.hand.length > 0) fight.hand = [...bout.hand];
  for (const tally of FIGHT_TALLIES) if (bout[tally] !== 0) fight[tally] = bout[tally];
  return fight;
}

/** Applies a rule of battle to a position, with that position's dice. */
function fought(before: Position, campaign: Campaign, rule: (bout: Bout) => void): Result {
  const { hero, room } = before;
  const dice = takeDice(before.random);
  const rolls = { roll: () => dice.between(1, DIE), toss: () => dice.chance(1, 2) };
  const sides = sidesOf(hero, monsterIn(campaign, room), campaign);
  const happened: Happening[] = [];
  const bout = boutOf(sides, hero, fightOf(before), rolls, happened);
  rule(bout);
  const position = withHero(
    { ...before, fight: fightIn(bout), random: dice.random() },
    { hp: bout.hp, gp: bout.gp, goldFound: hero.goldFound + bout.earned },
  );
  const told = happened.map((each) =>
    each.type === 'told' ? { ...each, ...spoken(each.text, position, campaign) } : each,
  );
  const spent = bout.hasSpareLife ? undefined : sides.kit.spareLife;
  return { position: spent === undefined ? position : withoutOne(position, spent), happened: told };
}

/** The same for an action of the hero's, which takes a die. */
function acted(before: Position, campaign: Campaign, action: (bout: Bout) => void): Result {
  return fought(before, campaign, (bout) => {
    takeDie(bout);
    action(bout);
  });
}

export function meetMonster(position: Position, campaign: Campaign): Result {
  const { room } = position;
  const fight = freshFight(monsterIn(campaign, room));
  return inSequence(result({ ...position, fight }, { type: 'met', room }), (now) =>
    fought(now, campaign, rules.openFight),
  );
}

/** The monster shows what it will do next. */
export function beginRound(position: Position, campaign: Campaign): Result {
  const { hand, spent } = fightOf(position);
  if (spent) return result(position);
  // The first round's dice were rolled as the fight opened.
  const begun = hand ? result(position) : fought(position, campaign, rules.beginRound);
  const bout = supposing(begun.position, campaign);
  const threat = { type: 'threatened', room: position.room, move: rules.shownMove(bout) } as const;
  return bout.stunned || rules.isOver(bout)
    ? begun
    : result(begun.position, ...begun.happened, threat);
}

export function attack(position: Position, campaign: Campaign): Result {
  return acted(position, campaign, rules.strike);
}

export function defend(position: Position, campaign: Campaign): Result {
  return acted(position, campaign, rules.defend);
}

/** A skill is kept, and anything else is used up. */
export function spendItem(position: Position, id: string, campaign: Campaign): Result {
  const item = itemOf(campaign, id);
  if (item.kind === 'potion' && !position.fight) return drink(position, item);
  const left = item.kind === 'skill' ? position : withoutOne(position, id);
  return (takesNoTurn(position, id, campaign) ? fought : acted)(left, campaign, (bout) =>
    rules.useItem(bout, item),
  );
}

export function takesNoTurn({ hero }: Position, id: string, campaign: Campaign): boolean {
  return itemOf(campaign, id).kind === 'potion' && kitOf(hero, campaign).bends.quickDrink;
}

export function monsterActs(position: Position, campaign: Campaign): Result {
  return fought(position, campaign, rules.monsterTurn);
}

/** Neither side can hurt the other, now or later, and there is no running away. */
export function isStalemate(position: Position, campaign: Campaign): boolean {
  const { hero, room } = position;
  const monster = monsterIn(campaign, room);
  const { ap, dp } = sheetOf(hero, campaign);
  if (canBeHurt(monster, ap) || monster.quirks?.odd || roomAt(position, campaign).fight?.flee)
    return false;
  if (packOf(hero, campaign).some(({ item }) => hasTeeth(item))) return false;
  const { hp, step } = fightOf(position);
  const { pattern, wounded } = monster;
  const hasTurned = wounded && (hp <= wounded.hp || step >= pattern.length);
  const moves = [moveAt(monster, step), ...(hasTurned ? wounded.pattern : pattern)];
  const grows = rules.furyOf(monster, kitOf(hero, campaign)) > 0;
  return grows ? moves.every((move) => swingsOf(move) === 0) : !canHurt(monster, dp, moves);
}

function withoutFight(position: Position): Position {
  const after = { ...position };
  delete after.fight;
  return after;
}

export function takeSpoils(before: Position, campaign: Campaign): Result {
  const { gp, xp } = monsterIn(campaign, before.room);
  return inSequence(
    result(before, { type: 'slew', room: before.room }),
    (now) => fought(now, campaign, rules.closeFight),
    (now) => changeGold(withDone(withoutFight(now), 'fight'), gp),
    (now) => gainXp(now, campaign, xp),
    (now) => applyEffect(now, roomAt(now, campaign).fight?.win ?? {}, campaign),
  );
}

/** A hero who is sent elsewhere leaves the monster waiting. One who is not has got past it. */
function breakOff(before: Position, effect: Effect, campaign: Campaign): Result {
  const position = withoutFight(before);
  const isPast = effect.goto === undefined;
  return applyEffect(isPast ? withDone(position, 'escape') : position, effect, campaign);
}

export function turnToFlee(position: Position, campaign: Campaign): Result {
  return inSequence(result(position, { type: 'fled' }), (now) =>
    fought(now, campaign, rules.partingBlow),
  );
}

export function getAway(position: Position, campaign: Campaign): Result {
  return breakOff(position, roomAt(position, campaign).fight?.flee ?? {}, campaign);
}

/** Where a fight has a branch for losing it, the hero comes round with 1 HP. */
export function comeRound(position: Position, campaign: Campaign): Result {
  return inSequence(result(withHero(position, { hp: 1 }), { type: 'bested' }), (now) =>
    breakOff(now, roomAt(now, campaign).fight?.lose ?? {}, campaign),
  );
}
