// What each face of each blow's die does. The rules, the screen and the solver all read it here.
import { clamp } from 'es-toolkit';
import { previewOfLosses, type Preview } from '../../../game/preview';
import type { Hero, Troll } from './content';
import type { Habit } from './habits';
import { characterOf } from './trolls';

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

function exchange(blow: Blow, side: number, bout: Bout, habit: Habit): [number, number] {
  const { hero, trollHealth } = bout;
  const attack = attackOf(bout, habit);
  if (blow === 'parry') {
    return side >= SIDES - PARRY_HOLDS - (habit.parries ?? 0) ? [attack, 0] : [0, attack];
  }
  if (blow === 'swing' && side < SWING_MISSES + (habit.misses ?? 0) - hero.aim) {
    return [0, attack + (habit.punishment ?? 0)];
  }
  const dealt = ((blow === 'jab' ? JAB : SWING)[side] ?? 0) + hero.might + (habit[blow] ?? 0);
  const isStopped =
    dealt >= trollHealth ? !habit.attacksAsItFalls : blow === 'swing' && habit.isDazedBySwings;
  return [dealt, isStopped ? 0 : attack];
}

/** From a roll of 1 to a roll of 6. */
export function facesOf(
  blow: Blow,
  bout: Bout,
  habit: Habit = characterOf(bout.troll).habit,
): Face[] {
  return Array.from({ length: SIDES }, (_, side) => {
    const [dealt, wound] = exchange(blow, side, bout, habit);
    const left = bout.trollHealth - dealt;
    const appetite = left > 0 && wound > 0 ? (habit.appetite ?? 0) : 0;
    const mended = clamp(bout.troll.health - left, 0, appetite);
    return { dealt, wound, pricked: blow === 'jab' ? (habit.thorns ?? 0) : 0, mended };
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

/** Running is free until the first blow of a fight. After that it spills half of the gold in hand. */
export function keptByRunning(
  held: number,
  { troll, round }: Pick<Bout, 'troll' | 'round'>,
): number {
  if (round === 0) return held;
  return characterOf(troll).habit.taxesFlight ? 0 : Math.ceil(held / 2);
}

export function healthAfterFelling(troll: Troll, hero: Hero, health: number): number {
  return Math.min(hero.health, health + (characterOf(troll).habit.stew ?? 0));
}

export function previewOf(blow: Blow, bout: Bout, heroHealth: number): Preview {
  const faces = facesOf(blow, bout);
  return previewOfLosses(
    faces.map((face) => Math.min(heroHealth, harmOf(face))),
    faces.map(({ dealt, mended }) => Math.min(bout.trollHealth, dealt) - mended),
  );
}
