import type { Condition } from '../content/scenario';

/** A condition made ready for the rules, with every bound filled in and a seat for the name. */
export interface Trigger {
  readonly from: number;
  readonly until: number;
  readonly every: number;
  readonly watched: number;
  readonly hpAtLeast: number;
  readonly hpBelow: number;
}

export function triggerOf(condition: Condition, watched: number): Trigger {
  const { from = 1, until = Infinity, every = 1, hpAtLeast = 0, hpBelow = Infinity } = condition;
  return { from, until, every, watched, hpAtLeast, hpBelow };
}

/** `turn` counts from 0 here, as in a position. */
export function fallsIn({ from, until, every }: Trigger, turn: number): boolean {
  return turn + 1 >= from && turn < until && (turn + 1 - from) % every === 0;
}

export function isDue(trigger: Trigger | undefined, turn: number, hp: readonly number[]): boolean {
  if (!trigger) return true;
  const watchedHp = hp[trigger.watched] ?? 0;
  return watchedHp >= trigger.hpAtLeast && watchedHp < trigger.hpBelow && fallsIn(trigger, turn);
}

export function watchesHealth({ hpAtLeast, hpBelow }: Trigger): boolean {
  return hpAtLeast > 0 || hpBelow < Infinity;
}

/** From this turn on, counted from 0, the trigger treats all turns alike. */
export function steadyFrom({ from, until, every }: Trigger): number {
  if (until < Infinity) return until;
  return every > 1 ? Infinity : from - 1;
}
