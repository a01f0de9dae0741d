import type { History } from '../../../game/history';
import { BEGIN, toAction } from '../moves';
import type { Options } from '../position';
import { fighterAt, rosterOf, type Roster, type Seat } from '../roster';
import { openingBattle, playTurn, TURN_LIMIT, verdict, type Deed } from '../rules';
import type { Scenario } from '../scenario';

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

/** The log of a game up to its cursor, an unfinished turn included. */
export function logOf({
  setup,
  moves,
  cursor,
}: Pick<History<Options, Scenario>, 'setup' | 'moves' | 'cursor'>): BattleLog {
  const roster = rosterOf(setup.content);
  const turns: BattleLog['turns'][number][] = [];
  let played = 1;
  let battle = openingBattle(roster);
  let isOver = cursor === 0 || moves[0] !== BEGIN;
  for (let turn = 0; turn < TURN_LIMIT && !isOver; turn++) {
    const step = playTurn(battle, roster, () =>
      played < cursor ? toAction(moves[played++] ?? '') : undefined,
    );
    battle = step.position;
    isOver = step.isInterrupted || verdict(battle, roster) !== undefined;
    turns.push({ turn, ledgers: recordTurn(step.happened, roster) });
  }
  return { names: roster.fighters.map(({ name }) => name), turns };
}

export function sumOf(ledger: Ledger | undefined, list: List): number {
  return ledger?.[list]?.reduce((sum, amount) => sum + amount, 0) ?? 0;
}

/** A ledger's five sums, in the order of `LISTS`. */
export function sumsOf(ledger: Ledger | undefined): number[] {
  return LISTS.map((list) => sumOf(ledger, list));
}
