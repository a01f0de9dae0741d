import { DIE, type Item, type Monster, type MonsterMove } from '../../content/campaign';
import {
  BLOOD_PRICE,
  PURSE,
  type Circumstance,
  type Measure,
  type Power,
} from '../../content/powers';
import type { Kit } from '../kit';
import { damageOf, harmOf, quirked, stepAfter, swingsOf } from './blows';
import { clearHand, dealHand, foeRoll, heroRoll } from './hand';
import type { Bout } from './state';

// The rules of battle. They change a Bout in place, so that the coach can rehearse a fight
// thousands of times by the very code that plays it. `battle.ts` keeps positions immutable.

/** Relics can set each other off, and must stop somewhere. */
const MOST_STRIKES = 8;
const LOW_ROLL = 2;

/** Where the monster's die is shown, a high one settles `either` as an attack. */
export function shownMove({ sides, step, foeDie }: Bout): MonsterMove {
  const move = sides.moves[step] ?? 'either';
  if (move !== 'either' || foeDie === 0) return move;
  return foeDie > DIE / 2 ? 'attack' : 'defend';
}

export function monsterAp({ sides, rage }: Bout): number {
  return Math.max(0, sides.monster.ap + rage);
}

export function monsterDp({ sides, sunder }: Bout): number {
  return Math.max(0, sides.monster.dp - sunder);
}

export function furyOf({ fury = 0 }: Monster, kit: Kit): number {
  return Math.max(0, kit.bends.calm ? fury - 1 : fury);
}

export function isOver({ hp, monsterHp }: Bout): boolean {
  return hp === 0 || monsterHp === 0;
}

export function spareHealth(maxHp: number): number {
  return Math.ceil(maxHp / 4);
}

function applies(bout: Bout, circumstance: Circumstance | undefined): boolean {
  switch (circumstance) {
    case undefined:
      return true;
    case 'wounded':
      return bout.hp <= bout.sides.woundedAt;
    case 'warded':
      return bout.ward > 0;
    case 'focused':
      return bout.focus >= 2;
    case 'idle':
      return isReeling(bout) || swingsOf(shownMove(bout)) === 0;
    case 'poisoned':
      return bout.poison > 0;
    case 'failing':
      return 2 * bout.monsterHp <= bout.sides.monster.hp;
  }
}

function measured(bout: Bout, measure: Measure | undefined): number {
  if (measure === undefined) return 1;
  return measure === 'purse' ? Math.floor(bout.gp / PURSE) : bout[measure];
}

export function woundMonster(bout: Bout, damage: number): void {
  const { name, quirks } = bout.sides.monster;
  const wasStanding = bout.monsterHp > 0;
  bout.monsterHp = Math.max(0, bout.monsterHp - damage);
  if (!quirks) return;
  bout.hurt += damage;
  if (!quirks.bursts || !wasStanding || bout.monsterHp > 0 || bout.heroGuard > 0) return;
  const amount = Math.min(bout.hp - 1, throughWard(bout, quirks.bursts));
  bout.hp -= amount;
  bout.log?.push({ type: 'burst', monster: name, amount });
}

/** Gives what the ward let through. */
function throughWard(bout: Bout, harm: number): number {
  const warded = Math.min(bout.ward, harm);
  bout.ward -= warded;
  return harm - warded;
}

function woundHero(bout: Bout, damage: number): void {
  bout.hp = Math.max(0, bout.hp - damage);
  if (bout.hp > 0 || !bout.hasSpareLife) return;
  bout.hasSpareLife = false;
  bout.hp = spareHealth(bout.sides.maxHp);
  bout.log?.push({ type: 'revived', item: bout.sides.kit.spareLife ?? '', amount: bout.hp });
}

function gainFocus(bout: Bout, amount: number): void {
  bout.focus = Math.min(bout.sides.kit.mostFocus, bout.focus + amount);
}

function sappable(bout: Bout): number {
  const { ap, quirks } = bout.sides.monster;
  return Math.max(0, monsterAp(bout) - (quirks?.resolve ? Math.ceil(ap / 2) : 0));
}

function stun(bout: Bout): void {
  if (bout.wary === 0) bout.stunned = 1;
  else bout.log?.push({ type: 'resisted', monster: bout.sides.monster.name });
}

function provoke(bout: Bout, amount = 0): void {
  if (amount === 0 || isOver(bout)) return;
  bout.rage += amount;
  bout.log?.push({ type: 'raged', monster: bout.sides.monster.name, ap: monsterAp(bout) });
}

function perform(bout: Bout, power: Power): void {
  const times = measured(bout, power.per);
  if (times === 0 && power.cost === 0) return;
  bout.log?.push({ type: 'worked', power, times });
  gainFocus(bout, times * power.focus);
  bout.ward += times * power.ward;
  bout.might += times * power.might;
  bout.edge += times * power.edge;
  bout.hp = Math.max(1, Math.min(bout.sides.maxHp, bout.hp + times * power.hp));
  bout.gp += times * power.gp;
  bout.earned += times * power.gp;
  bout.sunder += times * power.sunder;
  bout.rage -= Math.min(sappable(bout), times * power.weaken);
  bout.poison += times * power.poison;
  woundMonster(bout, times * power.damage);
  if (power.stun) stun(bout);
  if (power.guard && bout.heroGuard === 0) raiseGuard(bout, 0);
  for (let count = 0; count < power.strike; count++) strike(bout);
}

function answer(bout: Bout, powers: readonly Power[]): void {
  for (const power of powers) if (!isOver(bout) && applies(bout, power.while)) perform(bout, power);
}

export function strike(bout: Bout): void {
  const { kit, ap, monster } = bout.sides;
  if (isOver(bout) || bout.strikes >= MOST_STRIKES) return;
  bout.strikes++;
  answer(bout, kit.answers.attack);
  if (isOver(bout)) return;
  const face = heroRoll(bout, kit.bends.bestAttack);
  const roll = face === DIE - 1 && kit.bends.highFives ? DIE : face;
  const guard = kit.bends.pierce ? 0 : bout.guard;
  const plain = damageOf(roll, ap + bout.might + bout.edge, monsterDp(bout) + guard);
  const damage = monster.quirks ? quirked(plain, roll, bout.blows++, monster.quirks) : plain;
  bout.edge = 0;
  bout.log?.push({ type: 'struck', move: 'attack', roll, damage });
  woundMonster(bout, damage);
  const spikes = (guard > 0 ? (monster.spikes ?? 0) : 0) + (monster.quirks?.thorns ?? 0);
  if (spikes > 0 && bout.monsterHp > 0) {
    const amount = throughWard(bout, spikes);
    bout.log?.push({ type: 'spiked', amount, isGuarded: guard > 0 });
    woundHero(bout, amount);
  }
  if (bout.isCued) return;
  bout.isCued = bout.hand.length > 0;
  if (roll === DIE) answer(bout, kit.answers.six);
  if (roll <= LOW_ROLL) answer(bout, kit.answers.low);
}

function raiseGuard(bout: Bout, earns: number): void {
  const { kit, dp } = bout.sides;
  const roll = heroRoll(bout, kit.bends.bestGuard);
  const focus = Math.min(earns, kit.mostFocus - bout.focus);
  bout.heroGuard = roll;
  bout.focus += focus;
  bout.log?.push({ type: 'guarded', roll, defense: dp + roll, ...(focus > 0 && { focus }) });
  answer(bout, kit.answers.defend);
  provoke(bout, bout.sides.monster.quirks?.bored);
}

export function defend(bout: Bout): void {
  raiseGuard(bout, 1);
}

/** The HP that a skill takes for want of focus. */
export function bloodFor({ focus }: Bout, skill: Power): number {
  return BLOOD_PRICE * Math.max(0, skill.cost - focus);
}

export function canUse(bout: Bout, skill: Power): boolean {
  const blood = bloodFor(bout, skill);
  return blood === 0 || (bout.sides.kit.bends.bloodPrice && blood < bout.hp);
}

export function performSkill(bout: Bout, skill: Power): void {
  const blood = bloodFor(bout, skill);
  bout.hp -= blood;
  if (blood > 0) bout.log?.push({ type: 'health', amount: -blood });
  bout.focus = Math.max(0, bout.focus - skill.cost);
  answer(bout, bout.sides.kit.answers.skill);
  if (!isOver(bout)) perform(bout, skill);
  provoke(bout, bout.sides.monster.quirks?.resents);
}

export function drink(bout: Bout, item: string, heals: number): void {
  const amount = Math.min(heals, bout.sides.maxHp - bout.hp);
  bout.hp += amount;
  bout.log?.push({ type: 'drank', item, amount });
  answer(bout, bout.sides.kit.answers.drink);
}

/** A skill, a potion, or a bomb, which no defense stops. */
export function useItem(bout: Bout, item: Item): void {
  const skill = bout.sides.kit.skills.find((each) => each.item === item.id);
  if (skill) performSkill(bout, skill);
  if (item.kind === 'potion') drink(bout, item.id, item.hp);
  if (item.kind !== 'bomb') return;
  woundMonster(bout, item.damage);
  bout.log?.push({ type: 'threw', item: item.id, amount: item.damage });
}

/** One swing of a move, before any ward. */
export function harmAt(bout: Bout, move: MonsterMove, roll: number, heroGuard: number): number {
  const { kit, dp } = bout.sides;
  if (move === 'curse' && kit.bends.curseProof) return damageOf(roll, 0, dp + heroGuard);
  return harmOf(move, roll, { ap: monsterAp(bout) }, dp, heroGuard);
}

function swing(bout: Bout, move: MonsterMove): void {
  if (isOver(bout)) return;
  const { monster, kit } = bout.sides;
  const roll = foeRoll(bout);
  const harm = harmAt(bout, move, roll, bout.heroGuard);
  const damage = throughWard(bout, harm);
  const warded = harm - damage;
  // prettier-ignore
  bout.log?.push({
    type: 'struck', monster: monster.name, move, roll, damage, ...(warded > 0 && { warded }),
  });
  woundHero(bout, damage);
  if (move === 'drain') mend(bout, damage);
  if (damage > 0) answer(bout, kit.answers.hurt);
  else if (bout.heroGuard > 0) answer(bout, kit.answers.parry);
}

function mend(bout: Bout, most: number): void {
  const { name, hp } = bout.sides.monster;
  const amount = Math.min(most, hp - bout.monsterHp);
  bout.monsterHp += amount;
  if (amount > 0) bout.log?.push({ type: 'fed', monster: name, amount });
}

function carryOut(bout: Bout, move: MonsterMove): void {
  const { dice, log } = bout;
  const monster = bout.sides.monster.name;
  switch (move) {
    case 'either':
      return carryOut(bout, dice.toss() ? 'attack' : 'defend');
    case 'wait':
      log?.push({ type: 'waited', monster });
      return;
    case 'defend':
      bout.guard = foeRoll(bout);
      log?.push({
        type: 'guarded',
        monster,
        roll: bout.guard,
        defense: monsterDp(bout) + bout.guard,
      });
      return;
    case 'steal': {
      const roll = foeRoll(bout);
      const amount = Math.min(bout.gp, harmAt(bout, move, roll, bout.heroGuard));
      bout.gp -= amount;
      log?.push({ type: 'stole', monster, roll, amount });
      return;
    }
    case 'jeer':
      log?.push({ type: 'jeered', monster, amount: bout.focus });
      bout.focus = 0;
      return;
    case 'mend':
      log?.push({ type: 'tended', monster, poison: bout.poison });
      bout.poison = 0;
      return mend(bout, foeRoll(bout));
    default:
      for (let count = swingsOf(move); count > 0; count--) swing(bout, move);
  }
}

function sicken(bout: Bout): void {
  const { monster, kit } = bout.sides;
  woundMonster(bout, bout.poison);
  bout.log?.push({ type: 'sickened', monster: monster.name, amount: bout.poison });
  bout.poison = Math.max(
    0,
    bout.poison - (kit.bends.lastingPoison ? 0 : 1) - (monster.quirks?.purges ?? 0),
  );
}

function moveOn(bout: Bout): void {
  const { monster, kit } = bout.sides;
  const { step } = bout;
  bout.step = stepAfter(monster, step, bout.monsterHp);
  if (isOver(bout)) return;
  const text = monster.wounded?.say;
  if (text && step < bout.step && bout.step === monster.pattern.length) {
    bout.log?.push({ type: 'told', text });
  }
  if (bout.step <= step) provoke(bout, furyOf(monster, kit));
}

export function openFight(bout: Bout): void {
  gainFocus(bout, 1);
  answer(bout, bout.sides.kit.answers.start);
  answer(bout, bout.sides.kit.answers.round);
  if (bout.sides.kit.dice > 0 && !isOver(bout)) beginRound(bout, true);
}

/** Whether the monster will lose the move that it has shown. */
export function isReeling({ stunned, hurt, sides }: Bout): boolean {
  return stunned > 0 || hurt >= (sides.monster.quirks?.staggers ?? Infinity);
}

/** The hero's guard drops, and a hero who rolls first does so. */
export function beginRound(bout: Bout, isFirst = false): void {
  bout.heroGuard = 0;
  if (bout.sides.kit.dice === 0) return;
  dealHand(bout, isFirst);
  if (bout.hand[0] === bout.hand[1]) answer(bout, bout.sides.kit.answers.pair);
}

export function monsterTurn(bout: Bout): void {
  bout.guard = 0;
  bout.strikes = 0;
  const { quirks } = bout.sides.monster;
  const isStunned = isReeling(bout);
  bout.isCued = bout.hand.length > 0;
  if (bout.poison > 0) sicken(bout);
  if (isOver(bout)) return;
  bout.wary = bout.stunned > 0 ? (quirks?.resolve ?? 0) : Math.max(0, bout.wary - 1);
  bout.stunned = 0;
  if (quirks?.regrows && bout.blows === 0) mend(bout, quirks.regrows);
  if (isStunned) bout.log?.push({ type: 'reeled', monster: bout.sides.monster.name });
  else carryOut(bout, shownMove(bout));
  moveOn(bout);
  answer(bout, bout.sides.kit.answers.round);
  bout.strikes = 0;
  bout.blows = 0;
  bout.hurt = 0;
  clearHand(bout);
}

/** A monster that is fled from has one ordinary attack, unless it is stunned. */
export function partingBlow(bout: Bout): void {
  if (!bout.sides.kit.bends.cleanEscape && !isReeling(bout)) swing(bout, 'attack');
}

export function closeFight(bout: Bout): void {
  for (const power of bout.sides.kit.answers.victory) {
    if (applies(bout, power.while)) perform(bout, power);
  }
}
