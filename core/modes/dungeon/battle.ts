import { takeDice } from '../../game/random';
import { itemOf, monsterIn } from './atlas';
import { canBeHurt, canHurt, damageOf, harmOf, moveAt, stepAfter, swingsOf } from './blows';
import type { Campaign, Monster, MonsterMove } from './campaign';
import { applyEffect, rollDie } from './events';
import { carried, changeGold, changeHealth, drink, gainXp, sheetOf, withoutOne } from './hero';
import { inSequence, result, type Fight, type Position, type Result } from './position';
import { roomAt, withDone } from './rules';

export function fightOf({ fight }: Position): Fight {
  if (!fight) throw new Error('There is no fight here.');
  return fight;
}

function withFight(position: Position, changes: Partial<Fight>): Position {
  return { ...position, fight: { ...fightOf(position), ...changes } };
}

function wound(position: Position, damage: number): Position {
  return withFight(position, { hp: Math.max(0, fightOf(position).hp - damage) });
}

export function meetMonster(position: Position, campaign: Campaign): Result {
  const { room } = position;
  const fight = { hp: monsterIn(campaign, room).hp, step: 0, guard: 0, heroGuard: 0 };
  return result({ ...position, fight }, { type: 'met', room });
}

/** The hero's guard drops, and the monster shows what it will do next. */
export function beginRound(position: Position, campaign: Campaign): Result {
  const { room } = position;
  const move = moveAt(monsterIn(campaign, room), fightOf(position).step);
  return result(withFight(position, { heroGuard: 0 }), { type: 'threatened', room, move });
}

export function attack(before: Position, campaign: Campaign): Result {
  const { dp, spikes = 0 } = monsterIn(campaign, before.room);
  const { guard, hp } = fightOf(before);
  const { roll, position } = rollDie(before);
  const damage = damageOf(roll, sheetOf(before.hero, campaign).ap, dp + guard);
  const blow = result(wound(position, damage), { type: 'struck', move: 'attack', roll, damage });
  if (spikes === 0 || guard === 0 || damage >= hp) return blow;
  return inSequence(blow, (now) =>
    result(changeHealth(now, -spikes).position, { type: 'spiked', amount: spikes }),
  );
}

export function defend(before: Position, campaign: Campaign): Result {
  const { roll, position } = rollDie(before);
  const defense = sheetOf(before.hero, campaign).dp + roll;
  return result(withFight(position, { heroGuard: roll }), { type: 'guarded', roll, defense });
}

/** Drinks a potion or throws a bomb, which no defense stops. */
export function spendItem(position: Position, id: string, campaign: Campaign): Result {
  const item = itemOf(campaign, id);
  if (item.kind === 'potion') return drink(position, item);
  const amount = item.kind === 'bomb' ? item.damage : 0;
  return result(wound(withoutOne(position, id), amount), { type: 'threw', item: id, amount });
}

function swing(before: Position, move: MonsterMove, monster: Monster, dp: number): Result {
  if (before.hero.hp === 0) return result(before);
  const { roll, position } = rollDie(before);
  const { hp, heroGuard } = fightOf(before);
  const damage = harmOf(move, roll, monster, dp, heroGuard);
  const hurt = changeHealth(position, -damage).position;
  const blow = { type: 'struck', monster: monster.name, move, roll, damage } as const;
  const amount = move === 'drain' ? Math.min(damage, monster.hp - hp) : 0;
  if (amount === 0) return result(hurt, blow);
  const fed = { type: 'fed', monster: monster.name, amount } as const;
  return result(withFight(hurt, { hp: hp + amount }), blow, fed);
}

function carryOut(before: Position, move: MonsterMove, monster: Monster, dp: number): Result {
  const { name } = monster;
  switch (move) {
    case 'either': {
      const dice = takeDice(before.random);
      const chosen = dice.chance(1, 2) ? 'attack' : 'defend';
      return carryOut({ ...before, random: dice.random() }, chosen, monster, dp);
    }
    case 'wait':
      return result(before, { type: 'waited', monster: name });
    case 'defend': {
      const { roll, position } = rollDie(before);
      const guarded = { type: 'guarded', monster: name, roll, defense: monster.dp + roll } as const;
      return result(withFight(position, { guard: roll }), guarded);
    }
    case 'steal': {
      const { roll, position } = rollDie(before);
      const grab = harmOf(move, roll, monster, dp, fightOf(before).heroGuard);
      const amount = Math.min(before.hero.gp, grab);
      const poorer = changeGold(position, -amount).position;
      return result(poorer, { type: 'stole', monster: name, roll, amount });
    }
    default: {
      const once = (now: Position): Result => swing(now, move, monster, dp);
      return inSequence(result(before), ...Array.from({ length: swingsOf(move) }, () => once));
    }
  }
}

export function monsterActs(position: Position, campaign: Campaign): Result {
  const monster = monsterIn(campaign, position.room);
  const { step } = fightOf(position);
  const { dp } = sheetOf(position.hero, campaign);
  const acted = carryOut(withFight(position, { guard: 0 }), moveAt(monster, step), monster, dp);
  return inSequence(acted, (now) => {
    const next = stepAfter(monster, step, fightOf(now).hp);
    const turns = now.hero.hp > 0 && step < next && next === monster.pattern.length;
    const text = turns ? monster.wounded?.say : undefined;
    const moved = withFight(now, { step: next });
    return text ? result(moved, { type: 'told', text }) : result(moved);
  });
}

/** Neither side can hurt the other, now or later. */
export function isStalemate(position: Position, campaign: Campaign): boolean {
  const monster = monsterIn(campaign, position.room);
  const { ap, dp } = sheetOf(position.hero, campaign);
  if (canBeHurt(monster, ap) || carried(position.hero, campaign, 'bomb').length > 0) return false;
  const { hp, step } = fightOf(position);
  const { pattern, wounded } = monster;
  const hasTurned = wounded && (hp <= wounded.hp || step >= pattern.length);
  return !canHurt(monster, dp, [moveAt(monster, step), ...(hasTurned ? wounded.pattern : pattern)]);
}

export function takeSpoils(before: Position, campaign: Campaign): Result {
  const { gp, xp } = monsterIn(campaign, before.room);
  const position = withDone(before, 'fight');
  delete position.fight;
  return inSequence(
    result(position, { type: 'slew', room: position.room }),
    (now) => changeGold(now, gp),
    (now) => gainXp(now, campaign, xp),
    (now) => applyEffect(now, roomAt(now, campaign).fight?.win ?? {}, campaign),
  );
}
