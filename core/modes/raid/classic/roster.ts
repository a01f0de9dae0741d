import { sumBy } from 'es-toolkit';
import { memoize } from '../../../memoize';
import { bestVerb, classOf, punishment } from '../content/classes';
import type {
  Boss,
  BossScriptLine,
  Member,
  MemberClass,
  Scenario,
  ScriptLine,
  Verb,
} from '../content/scenario';
import { triggerOf, type Trigger } from './conditions';

export const BOSS_HP = 500;

/** A fighter's place in the roster, as in the log: the bosses first, then the party. */
export type Seat = number;

/** A boss or member as they enter the battle, after any punishment. */
export interface Fighter {
  readonly image?: string | undefined;
  readonly seat: Seat;
  readonly name: string;
  readonly isBoss: boolean;
  readonly className: string;
  readonly bestVerb: Verb;
  readonly attack: number;
  readonly defense: number;
  readonly heal: number;
  readonly multiAttack: number;
  readonly maxHp: number;
  readonly startHp: number;
  readonly startMana: number;
}

export interface Command {
  readonly verb: Verb;
  readonly whom: Seat | 'target';
}

export interface BossLine {
  readonly actor: Seat;
  readonly verb: Verb;
  readonly whom: Seat | 'target' | 'all';
  readonly power?: number;
  readonly when?: Trigger;
}

/** A scenario made ready for the rules, with seats in place of names. */
export interface Roster {
  readonly fighters: readonly Fighter[];
  readonly bosses: readonly Fighter[];
  readonly party: readonly Fighter[];
  readonly bossScript: readonly BossLine[];
  /** Each seat's own lines of the player script, if there is one. */
  readonly playerScript: readonly (readonly Command[])[] | undefined;
}

function enlistBoss({ hp = BOSS_HP, mana, ...boss }: Boss, seat: Seat): Fighter {
  const start = { maxHp: hp, startHp: hp, startMana: mana };
  return { ...boss, ...start, seat, isBoss: true, className: 'Boss', bestVerb: 'attack' };
}

function enlistMember(member: Member, seat: Seat, classes: readonly MemberClass[]): Fighter {
  const usual = classOf(member, classes);
  const { hp = usual.hp, mana = usual.mana, ...powers } = member;
  return {
    ...powers,
    seat,
    isBoss: false,
    className: usual.name,
    bestVerb: bestVerb(member),
    multiAttack: 0,
    maxHp: hp,
    startHp: hp,
    startMana: mana,
    ...(punishment(member, classes) && { attack: 0, defense: 0, heal: 0, startHp: 1 }),
  };
}

function enlist(scenario: Scenario): Roster {
  const bosses = scenario.bosses.map(enlistBoss);
  const party = scenario.party.map((member, index) =>
    enlistMember(member, bosses.length + index, scenario.classes),
  );
  const fighters = [...bosses, ...party];
  const seats = new Map(fighters.map(({ name, seat }) => [name, seat]));
  const toCommand = ({ verb, whom }: ScriptLine): Command => ({
    verb,
    whom: seats.get(whom) ?? 'target',
  });
  const toBossLine = (line: BossScriptLine): BossLine => {
    const { actor, whom, power, when } = line;
    return {
      ...toCommand(line),
      actor: seats.get(actor) ?? 0,
      ...(whom === 'all' && { whom: 'all' as const }),
      ...(power !== undefined && { power }),
      ...(when && { when: triggerOf(when, seats.get(when.hpOf ?? actor) ?? 0) }),
    };
  };
  const linesOf = (script: readonly ScriptLine[], { name }: Fighter): Command[] =>
    script.filter(({ actor }) => actor === name).map(toCommand);
  const { bossScript, playerScript } = scenario;
  return {
    fighters,
    bosses,
    party,
    bossScript: bossScript.map(toBossLine),
    playerScript: playerScript && fighters.map((fighter) => linesOf(playerScript, fighter)),
  };
}

export const rosterOf = memoize(enlist);

/** The HP that the party must take from the bosses. */
export function bossHpOf({ bosses }: Pick<Roster, 'bosses'>): number {
  return sumBy(bosses, ({ maxHp }) => maxHp);
}

export function fighterAt({ fighters }: Roster, seat: Seat): Fighter {
  const fighter = fighters[seat];
  if (!fighter) throw new RangeError(`Nobody has seat ${seat}.`);
  return fighter;
}

/** The power behind a line: its own, or else the actor's for that verb. */
export function powerOf({ actor, verb, whom, power }: BossLine, roster: Roster): number {
  const { attack, multiAttack, heal, defense } = fighterAt(roster, actor);
  if (verb === 'attack') return power ?? (whom === 'all' ? multiAttack : attack);
  return verb === 'heal' ? (power ?? heal) : defense;
}

/** Whether a fighter's mana can ever restore anything. */
export function isHealer({ seat, heal }: Fighter, { bossScript }: Roster): boolean {
  return heal > 0 || bossScript.some((l) => l.actor === seat && l.verb === 'heal' && l.power);
}

const LABEL_ENDS = 12;

/** A name that fits on a button. Its middle goes, since similar names differ at an end. */
export function shortName({ name }: Fighter): string {
  const letters = Array.from(name);
  if (letters.length <= 2 * LABEL_ENDS + 1) return name;
  return [...letters.slice(0, LABEL_ENDS), '…', ...letters.slice(-LABEL_ENDS)].join('');
}
