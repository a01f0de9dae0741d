import { sumsOf, type List } from '../../../../core/modes/raid/log/log';
import type { BattleSource, BattleSums } from '../../../../core/modes/raid/log/report';
import { hpSeries, likelyBosses, standardStartHp } from '../../../../core/modes/raid/log/series';

export const LIST_NAMES: Record<List, string> = {
  Attacks: 'Attacks',
  Defends: 'Defends',
  Heals: 'Heals',
  DamageReceived: 'Damage received',
  HealingRecieved: 'Healing received',
};

/** One character's part in one battle. */
export interface Part {
  /** At the start, and then after each turn. */
  readonly hp: readonly number[];
  /** For each turn, the sums in the order of `LISTS`. */
  readonly sums: readonly (readonly number[])[];
}

/** A character, who may have fought in this battle, in the one laid over it, or in both. */
export interface Character {
  readonly name: string;
  readonly own?: Part;
  readonly other?: Part;
}

/** A battle that can be laid over the one in the report. */
export interface Rival {
  readonly id: string;
  readonly label: string;
  /** Gives nothing if it cannot be had, in which case the player has been told why. */
  load(): Promise<BattleSource | undefined>;
}

function partsOf({ log }: BattleSums, startHp: readonly number[]): Map<string, Part> {
  return new Map(
    hpSeries(log, startHp).map((hp, seat) => [
      log.names[seat] ?? '',
      { hp, sums: log.turns.map(({ ledgers }) => sumsOf(ledgers[seat])) },
    ]),
  );
}

/** Characters are matched by name. In a log, which holds no HP, each starts as their namesake does. */
export function charactersOf(
  own: BattleSums,
  startHp: readonly number[],
  other?: BattleSums,
): Character[] {
  const owns = partsOf(own, startHp);
  const assumed = ({ log }: BattleSums): number[] =>
    standardStartHp(likelyBosses(log)).map(
      (hp, seat) => owns.get(log.names[seat] ?? '')?.hp[0] ?? hp,
    );
  const others = other && partsOf(other, other.startHp ?? assumed(other));
  return Array.from(new Set([...owns.keys(), ...(others?.keys() ?? [])]), (name) => ({
    name: name || '(no name)',
    own: owns.get(name),
    other: others?.get(name),
  }));
}
