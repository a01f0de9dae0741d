import { fighterAt, type Roster, type Seat } from '../classic/roster';
import type { Deed } from '../classic/rules';

/** The original's spelling, which its users' Python depends on. */
export const LISTS = ['Attacks', 'Defends', 'Heals', 'DamageReceived', 'HealingRecieved'] as const;
export type List = (typeof LISTS)[number];

/** What one character did and received in one turn. An absent list is an empty one. */
export type Ledger = Partial<Record<List, number[]>>;

/** Lists, not objects keyed by name: a name such as `7` or `__proto__` keeps its place. */
export interface BattleLog {
  readonly names: readonly string[];
  readonly turns: readonly { readonly turn: number; readonly ledgers: readonly Ledger[] }[];
}

const DONE = { attack: 'Attacks', heal: 'Heals', defend: 'Defends' } as const;
const RECEIVED = { attack: 'DamageReceived', heal: 'HealingRecieved' } as const;

export function recordTurn(deeds: readonly Deed[], roster: Roster): Ledger[] {
  const ledgers = roster.fighters.map((): Ledger => ({}));
  const note = (seat: Seat, list: List, amount: number): void => {
    const ledger = ledgers[seat];
    if (ledger) (ledger[list] ??= []).push(amount);
  };
  for (const deed of deeds) {
    if (deed.type === 'wasted') {
      const { actor, verb, cause, receiver, isSweep } = deed;
      if (verb === 'attack' || (verb === 'heal' && cause === 'dead')) note(actor, DONE[verb], 0);
      if (isSweep && receiver !== null) note(receiver, 'DamageReceived', 0);
      if (verb === 'defend' && cause === 'absent') {
        note(actor, 'Defends', fighterAt(roster, actor).defense);
      }
    } else if ('amount' in deed) {
      note(deed.actor, DONE[deed.type], deed.amount);
      if (deed.type !== 'defend') note(deed.receiver, RECEIVED[deed.type], deed.amount);
    }
  }
  return ledgers;
}

export function sumOf(ledger: Ledger | undefined, list: List): number {
  return ledger?.[list]?.reduce((sum, amount) => sum + amount, 0) ?? 0;
}

/** A ledger's five sums, in the order of `LISTS`. */
export function sumsOf(ledger: Ledger | undefined): number[] {
  return LISTS.map((list) => sumOf(ledger, list));
}
