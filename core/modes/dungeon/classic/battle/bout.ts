import { DIE, type Item, type Monster, type MonsterMove } from '../../content/campaign';
import {
  BLOOD_PRICE,
  PURSE,
  type Circumstance,
  type Measure,
  type Power,
} from '../../content/powers';
import type { Kit } from '../kit';
import type { Happening } from '../position';
import { damageOf, harmOf, stepAfter, swingsOf } from './blows';

// The rules of battle. They change a Bout in place, so that the coach can rehearse a fight
// thousands of times by the very code that plays it. `battle.ts` keeps positions immutable.

export interface BoutDice {
  roll(): number;
  toss(): boolean;
}

/** What stays the same through a fight. */
export interface Sides {
  readonly monster: Monster;
  readonly moves: readonly MonsterMove[];
  readonly kit: Kit;
  readonly maxHp: number;
  /** At this health or less the hero is wounded. */
  readonly woundedAt: number;
  readonly ap: number;
  readonly dp: number;
}

export interface Bout {
  readonly sides: Sides;
  readonly dice: BoutDice;
  /** Absent in a rehearsal. */
  readonly log: Happening[] | undefined;
  hp: number;
  gp: number;
  earned: number;
  hasSpareLife: boolean;
  monsterHp: number;
  step: number;
  guard: number;
  heroGuard: number;
  focus: number;
  ward: number;
  might: number;
  edge: number;
  poison: number;
  sunder: number;
  /** What fury has added to the monster's AP, less what it has been weakened by. */
  rage: number;
  stunned: number;
  /** The hero's attacks in this round. */
  strikes: number;
}

/** Relics can set each other off, and must stop somewhere. */
const MOST_STRIKES = 8;
const LOW_ROLL = 2;

export function shownMove({ sides, step }: Bout): MonsterMove {
  return sides.moves[step] ?? 'either';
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
      return bout.stunned > 0 || swingsOf(shownMove(bout)) === 0;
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
  bout.monsterHp = Math.max(0, bout.monsterHp - damage);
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
  bout.rage -= Math.min(monsterAp(bout), times * power.weaken);
  bout.poison += times * power.poison;
  woundMonster(bout, times * power.damage);
  if (power.stun) bout.stunned = 1;
  if (power.guard && bout.heroGuard === 0) raiseGuard(bout, 0);
  for (let count = 0; count < power.strike; count++) strike(bout);
}

function answer(bout: Bout, powers: readonly Power[]): void {
  for (const power of powers) if (!isOver(bout) && applies(bout, power.while)) perform(bout, power);
}

function rollBest({ dice }: Bout, ofTwo: boolean): number {
  return ofTwo ? Math.max(dice.roll(), dice.roll()) : dice.roll();
}

export function strike(bout: Bout): void {
  const { kit, ap, monster } = bout.sides;
  if (isOver(bout) || bout.strikes >= MOST_STRIKES) return;
  bout.strikes++;
  answer(bout, kit.answers.attack);
  if (isOver(bout)) return;
  const face = rollBest(bout, kit.bends.bestAttack);
  const roll = face === DIE - 1 && kit.bends.highFives ? DIE : face;
  const guard = kit.bends.pierce ? 0 : bout.guard;
  const damage = damageOf(roll, ap + bout.might + bout.edge, monsterDp(bout) + guard);
  bout.edge = 0;
  woundMonster(bout, damage);
  bout.log?.push({ type: 'struck', move: 'attack', roll, damage });
  if (monster.spikes && guard > 0 && bout.monsterHp > 0) {
    const amount = throughWard(bout, monster.spikes);
    bout.log?.push({ type: 'spiked', amount });
    woundHero(bout, amount);
  }
  if (roll === DIE) answer(bout, kit.answers.six);
  if (roll <= LOW_ROLL) answer(bout, kit.answers.low);
}

function raiseGuard(bout: Bout, earns: number): void {
  const { kit, dp } = bout.sides;
  const roll = rollBest(bout, kit.bends.bestGuard);
  const focus = Math.min(earns, kit.mostFocus - bout.focus);
  bout.heroGuard = roll;
  bout.focus += focus;
  bout.log?.push({ type: 'guarded', roll, defense: dp + roll, ...(focus > 0 && { focus }) });
  answer(bout, kit.answers.defend);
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
  const roll = bout.dice.roll();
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
      bout.guard = dice.roll();
      log?.push({
        type: 'guarded',
        monster,
        roll: bout.guard,
        defense: monsterDp(bout) + bout.guard,
      });
      return;
    case 'steal': {
      const roll = dice.roll();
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
      return mend(bout, dice.roll());
    default:
      for (let count = swingsOf(move); count > 0; count--) swing(bout, move);
  }
}

function sicken(bout: Bout): void {
  const { monster, kit } = bout.sides;
  woundMonster(bout, bout.poison);
  bout.log?.push({ type: 'sickened', monster: monster.name, amount: bout.poison });
  if (!kit.bends.lastingPoison) bout.poison--;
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
  if (bout.step <= step && furyOf(monster, kit) > 0) {
    bout.rage += furyOf(monster, kit);
    bout.log?.push({ type: 'raged', monster: monster.name, ap: monsterAp(bout) });
  }
}

export function openFight(bout: Bout): void {
  gainFocus(bout, 1);
  answer(bout, bout.sides.kit.answers.start);
  answer(bout, bout.sides.kit.answers.round);
}

export function monsterTurn(bout: Bout): void {
  bout.guard = 0;
  bout.strikes = 0;
  if (bout.poison > 0) sicken(bout);
  if (isOver(bout)) return;
  const isStunned = bout.stunned > 0;
  bout.stunned = 0;
  if (isStunned) bout.log?.push({ type: 'reeled', monster: bout.sides.monster.name });
  else carryOut(bout, shownMove(bout));
  moveOn(bout);
  answer(bout, bout.sides.kit.answers.round);
  bout.strikes = 0;
}

/** A monster that is fled from has one ordinary attack, unless it is stunned. */
export function partingBlow(bout: Bout): void {
  if (!bout.sides.kit.bends.cleanEscape && bout.stunned === 0) swing(bout, 'attack');
}

export function closeFight(bout: Bout): void {
  for (const power of bout.sides.kit.answers.victory) {
    if (applies(bout, power.while)) perform(bout, power);
  }
}
