import { sumBy } from 'es-toolkit';
import { DIE, type Item, type Monster, type MonsterMove } from '../../content/campaign';
import { harmOf, movesOf, swingsOf } from '../battle/blows';

export const FACES = Array.from({ length: DIE }, (_, index) => index + 1);

export function mean(worth: (roll: number) => number): number {
  return sumBy(FACES, (roll) => worth(roll)) / DIE;
}

/** What spending an item does in a fight. */
export function effectOf(item?: Item): { heals: number; damage: number } {
  return {
    heals: item?.kind === 'potion' ? item.hp : 0,
    damage: item?.kind === 'bomb' ? item.damage : 0,
  };
}

/** What the monster's turn can do to a hero in one stance. The three parts add up to 1. */
export interface Threat {
  readonly defends: number;
  readonly harmless: number;
  readonly wounds: readonly { readonly damage: number; readonly chance: number }[];
}

interface Turn {
  readonly drains: boolean;
  readonly onOpen: Threat;
  readonly onGuarded: Threat;
}

/** All about a fight that stays the same from its first turn to its last. */
export interface Matchup {
  readonly monster: Monster;
  readonly maxHp: number;
  readonly ap: number;
  /** The monster's, copied out for the innermost loop. */
  readonly defense: number;
  readonly spikes: number;
  /** One for each `step` of the fight. */
  readonly turns: readonly Turn[];
}

export function threatOf(
  move: MonsterMove,
  monster: Monster,
  dp: number,
  guards: number[],
): Threat {
  const defends = move === 'defend' ? 1 : move === 'either' ? 1 / 2 : 0;
  const totals = guards.flatMap((guard) =>
    Array.from({ length: swingsOf(move) }).reduce<number[]>(
      (sums) =>
        sums.flatMap((sum) => FACES.map((roll) => sum + harmOf(move, roll, monster, dp, guard))),
      [0],
    ),
  );
  const chanceOf = (damage: number): number =>
    ((1 - defends) * totals.filter((total) => total === damage).length) / totals.length;
  const wounds = [...new Set(totals)]
    .filter((damage) => damage > 0)
    .map((damage) => ({ damage, chance: chanceOf(damage) }));
  return { defends, harmless: chanceOf(0), wounds };
}

export function matchupOf(
  monster: Monster,
  { maxHp, ap, dp }: { maxHp: number; ap: number; dp: number },
): Matchup {
  const turns = movesOf(monster).map((move) => ({
    drains: move === 'drain',
    onOpen: threatOf(move, monster, dp, [0]),
    onGuarded: threatOf(move, monster, dp, FACES),
  }));
  const { dp: defense, spikes = 0 } = monster;
  return { monster, maxHp, ap, defense, spikes, turns };
}
