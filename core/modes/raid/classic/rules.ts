import { clamp, sumBy } from 'es-toolkit';
import type { Step } from '../../../game/setup';
import type { Verb } from '../content/scenario';
import { isDue } from './conditions';
import {
  fighterAt,
  powerOf,
  type BossLine,
  type Command,
  type Fighter,
  type Roster,
  type Seat,
} from './roster';

export const HEAL_COST = 10;
export { TURN_LIMIT } from '../content/scenario';

/** Everyone's state, by seat. */
export interface Battle {
  readonly hp: readonly number[];
  readonly mana: readonly number[];
  readonly target: readonly (Seat | null)[];
}

export type Action = Command | 'pass';

interface Landed {
  readonly actor: Seat;
  readonly receiver: Seat;
  readonly power: number;
  /** The HP really lost or restored, or the defense power behind a taunt. */
  readonly amount: number;
  readonly isSweep?: boolean;
}

export type Deed =
  | ({ readonly type: Verb } & Landed)
  | {
      readonly type: 'wasted';
      readonly actor: Seat;
      readonly verb: Verb;
      readonly receiver: Seat | null;
      readonly cause: 'dead' | 'absent' | 'mana';
      /** One of the blows of an attack on all. */
      readonly isSweep: boolean;
    }
  | { readonly type: 'fell' | 'passed'; readonly actor: Seat };

export type Blow = Extract<Deed, Landed>;

export function isSweepBlow(deed: Deed): deed is Blow & { isSweep: true } {
  return deed.type === 'attack' && deed.isSweep === true;
}

/** Whether two blows, one after the other, are of one attack on all. */
export function continuesSweep(earlier: Blow | undefined, blow: Blow): boolean {
  return Boolean(
    earlier?.isSweep && earlier.actor === blow.actor && earlier.receiver < blow.receiver,
  );
}

/** A rule's own copy of the battle, which it changes and then hands back. */
interface Draft {
  readonly position: { hp: number[]; mana: number[]; target: (Seat | null)[] };
  readonly happened: Deed[];
}

function draftOf({ hp, mana, target }: Battle): Draft {
  return { position: { hp: [...hp], mana: [...mana], target: [...target] }, happened: [] };
}

export function openingBattle({ fighters, bosses }: Roster): Battle {
  return {
    hp: fighters.map(({ startHp }) => startHp),
    mana: fighters.map(({ startMana }) => startMana),
    target: fighters.map(({ isBoss }) => (isBoss ? bosses.length : null)),
  };
}

export function isAlive({ hp }: Battle, seat: Seat): boolean {
  return (hp[seat] ?? 0) > 0;
}

export function totalHp({ hp }: Battle, side: readonly Fighter[]): number {
  return sumBy(side, ({ seat }) => hp[seat] ?? 0);
}

export function verdict(battle: Battle, roster: Roster): 'victory' | 'defeat' | undefined {
  const stands = ({ seat }: Fighter): boolean => isAlive(battle, seat);
  if (!roster.party.some(stands)) return 'defeat';
  return roster.bosses.some(stands) ? undefined : 'victory';
}

/** The first living member, or the first after a seat. */
export function nextMember(battle: Battle, { party }: Roster, after = -1): Seat | undefined {
  return party.find(({ seat }) => seat > after && isAlive(battle, seat))?.seat;
}

function perform(
  { position: battle, happened }: Draft,
  roster: Roster,
  line: BossLine,
  receiver: Seat | null,
): void {
  const { actor, verb, whom } = line;
  const isSweep = whom === 'all';
  const mana = battle.mana[actor] ?? 0;
  const lacksMana = verb === 'heal' && mana < HEAL_COST;
  if (lacksMana || receiver === null || !isAlive(battle, receiver)) {
    const cause = lacksMana ? 'mana' : receiver === null ? 'absent' : 'dead';
    happened.push({ type: 'wasted', actor, verb, receiver, cause, isSweep });
    return;
  }
  const power = powerOf(line, roster);
  const { defense, maxHp } = fighterAt(roster, receiver);
  const hp = battle.hp[receiver] ?? 0;
  if (verb === 'attack') {
    const amount = clamp(power - defense, 0, hp);
    battle.hp[receiver] = hp - amount;
    happened.push({ type: verb, actor, receiver, power, amount, isSweep });
    if (amount === hp) happened.push({ type: 'fell', actor: receiver });
  } else if (verb === 'heal') {
    const amount = Math.min(power, maxHp - hp);
    battle.hp[receiver] = hp + amount;
    battle.mana[actor] = mana - HEAL_COST;
    happened.push({ type: verb, actor, receiver, power, amount });
  } else {
    battle.target[receiver] = actor;
    happened.push({ type: verb, actor, receiver, power, amount: power });
  }
}

function runBossLine(draft: Draft, roster: Roster, line: BossLine): void {
  const { position: battle } = draft;
  const { actor, verb, whom } = line;
  if (whom === 'all') {
    for (const { seat } of roster.party) perform(draft, roster, line, seat);
  } else if (whom !== 'target' && (verb === 'heal' || isAlive(battle, whom))) {
    perform(draft, roster, line, whom);
  } else {
    const held = battle.target[actor] ?? null;
    const target = held !== null && isAlive(battle, held) ? held : nextMember(battle, roster);
    battle.target[actor] = target ?? null;
    perform(draft, roster, line, target ?? null);
  }
}

/** The first half of a turn: the lines of the boss script that are due, until the battle ends. */
export function bossesAct(battle: Battle, roster: Roster, turn = 0): Step<Battle, Deed> {
  const draft = draftOf(battle);
  for (const line of roster.bossScript) {
    if (!isAlive(draft.position, line.actor) || !isDue(line.when, turn, draft.position.hp))
      continue;
    runBossLine(draft, roster, line);
    if (verdict(draft.position, roster)) break;
  }
  return draft;
}

export function memberActs(
  battle: Battle,
  roster: Roster,
  actor: Seat,
  action: Action,
): Step<Battle, Deed> {
  if (action === 'pass') return { position: battle, happened: [{ type: 'passed', actor }] };
  const draft = draftOf(battle);
  const { target } = draft.position;
  const { verb, whom } = action;
  if (whom !== 'target') target[actor] = whom;
  perform(draft, roster, { actor, verb, whom }, target[actor] ?? null);
  return draft;
}
