// What each face of each blow's die does. The rules, the screen and the solver all read it here.
import { clamp } from 'es-toolkit';
import { previewOfLosses, type Preview } from '../../../game/preview';
import type { Hero, Troll } from './content';
import type { Habit } from './habits';
import { characterOf } from './trolls';
import { edgeIn } from './wares';

export const BLOWS = ['jab', 'swing', 'parry'] as const;
export type Blow = (typeof BLOWS)[number];
export type Action = Blow | 'run';

export const SIDES = 6;
const JAB = [2, 2, 2, 2, 3, 3];
/** The lowest faces miss. Their figures count only where something takes a miss away. */
const SWING = [3, 3, 4, 5, 5, 6];
const SWING_MISSES = 2;
const PARRY_HOLDS = 3;

/** A fight with one troll, as it stands before a round. */
export interface Bout {
  readonly hero: Hero;
  readonly troll: Troll;
  readonly trollHealth: number;
  /** How many rounds have been fought. */
  readonly round: number;
}

export interface Face {
  readonly dealt: number;
  /** The swing missed, or the parry failed. */
  readonly isMiss: boolean;
  /** From the troll's attack. */
  readonly wound: number;
  /** From its thorns. */
  readonly pricked: number;
  /** What the troll heals afterwards. */
  readonly mended: number;
}

/** The attack that the troll shows for this round. */
export function attackOf(bout: Bout, habit: Habit = characterOf(bout.troll).habit): number {
  const { troll, trollHealth, round } = bout;
  const attack = troll.attacks[round % troll.attacks.length] ?? 0;
  return attack + (2 * trollHealth <= troll.health ? (habit.rage ?? 0) : 0);
}

/** What a face deals if the blow lands, and nothing if it misses or the parry fails. */
function landed(blow: Blow, side: number, bout: Bout, habit: Habit): number | undefined {
  const { might, aim, wares } = bout.hero;
  if (blow === 'parry') {
    const holds = PARRY_HOLDS + (habit.parries ?? 0) + edgeIn(wares, 'parries');
    const attack = attackOf(bout, habit);
    if (attack === 0) return 0;
    return side >= SIDES - holds ? attack + edgeIn(wares, 'parry') : undefined;
  }
  const misses = SWING_MISSES + (habit.misses ?? 0) + edgeIn(wares, 'misses') - aim;
  if (blow === 'swing' && side < misses) return undefined;
  const face = (blow === 'jab' ? JAB : SWING)[side] ?? 0;
  return Math.max(1, face + might + (habit[blow] ?? 0) + edgeIn(wares, blow));
}

function stopsAttack(blow: Blow, side: number, { hero }: Bout, habit: Habit): boolean {
  if (blow === 'parry' || (blow === 'swing' && habit.isDazedBySwings)) return true;
  return side >= SIDES - edgeIn(hero.wares, blow === 'jab' ? 'stoppingJabs' : 'stoppingSwings');
}

function exchange(
  blow: Blow,
  rolled: number,
  bout: Bout,
  habit: Habit,
): Pick<Face, 'dealt' | 'wound' | 'isMiss'> {
  const { trollHealth, round } = bout;
  const { wares } = bout.hero;
  const side = rolled < edgeIn(wares, 'loaded') ? SIDES - 1 : rolled;
  const hit = landed(blow, side, bout, habit);
  const isMiss = hit === undefined;
  const damage = hit ?? edgeIn(wares, 'graze');
  const struck = hit && round === 0 ? damage + edgeIn(wares, 'opening') : damage;
  const isFinished = struck > 0 && trollHealth - struck <= edgeIn(wares, 'finish');
  const dealt = isFinished ? Math.max(struck, trollHealth) : struck;

  const isParried = blow === 'parry' && !isMiss;
  const isStopped = isFinished
    ? isParried || !habit.attacksAsItFalls
    : !isMiss && stopsAttack(blow, side, bout, habit);
  const attack = attackOf(bout, habit) + (isMiss && blow === 'swing' ? (habit.punishment ?? 0) : 0);
  const wound = isStopped || attack === 0 ? 0 : Math.max(1, attack - edgeIn(wares, 'padding'));
  return { dealt, wound, isMiss };
}

/** From a roll of 1 to a roll of 6. */
export function facesOf(
  blow: Blow,
  bout: Bout,
  habit: Habit = characterOf(bout.troll).habit,
): Face[] {
  return Array.from({ length: SIDES }, (_, side) => {
    const { dealt, wound, isMiss } = exchange(blow, side, bout, habit);
    const left = bout.trollHealth - dealt;
    const appetite = left > 0 && wound > 0 ? (habit.appetite ?? 0) : 0;
    const mended = clamp(bout.troll.health - left, 0, appetite);
    return { dealt, wound, isMiss, pricked: blow === 'jab' ? (habit.thorns ?? 0) : 0, mended };
  });
}

export function harmOf({ wound, pricked }: Face): number {
  return wound + pricked;
}

/** A hero who dies in felling a troll is dead all the same. */
export function resultOf(face: Face, bout: Bout, heroHealth: number): 'dies' | 'fells' | 'goesOn' {
  if (harmOf(face) >= heroHealth) return 'dies';
  return face.dealt >= bout.trollHealth ? 'fells' : 'goesOn';
}

/** On how many faces a blow ends the fight, one way and the other. */
export function oddsOf(
  blow: Blow,
  bout: Bout,
  heroHealth: number,
): { fells: number; dies: number } {
  const results = facesOf(blow, bout).map((face) => resultOf(face, bout, heroHealth));
  const count = (wanted: string): number => results.filter((result) => result === wanted).length;
  return { fells: count('fells'), dies: count('dies') };
}

function halves(gold: number, count: number): number {
  return Math.ceil((gold * Math.min(2, count)) / 2);
}

/** Running is free until the first blow of a fight. After that it spills half of the gold in hand. */
export function keptByRunning(
  held: number,
  { hero, troll, round }: Omit<Bout, 'trollHealth'>,
): number {
  if (round === 0) return held;
  return halves(
    held,
    (characterOf(troll).habit.taxesFlight ? 0 : 1) + edgeIn(hero.wares, 'getaway'),
  );
}

export function keptByDying(held: number, { wares }: Hero): number {
  return halves(held, edgeIn(wares, 'insurance'));
}

/** What felling the troll with this face heals, were the hero hurt enough. */
export function healingOf({ dealt }: Face, { hero, troll, trollHealth }: Bout): number {
  const carved = Math.min(dealt - trollHealth, edgeIn(hero.wares, 'carving'));
  return (characterOf(troll).habit.stew ?? 0) + edgeIn(hero.wares, 'snack') + carved;
}

export function previewOf(blow: Blow, bout: Bout, heroHealth: number): Preview {
  const faces = facesOf(blow, bout);
  return previewOfLosses(
    faces.map((face) => Math.min(heroHealth, harmOf(face))),
    faces.map(({ dealt, mended }) => Math.min(bout.trollHealth, dealt) - mended),
  );
}
