// The rules again, on one flat list of numbers that is changed in place and tells no story.
// A search plays millions of actions; arena.test.ts holds the two versions together.
import { sumBy } from 'es-toolkit';
import { isDue, steadyFrom, type Trigger } from '../classic/conditions';
import type { Position } from '../classic/position';
import { isHealer, powerOf, type BossLine, type Roster, type Seat } from '../classic/roster';
import { HEAL_COST, TURN_LIMIT } from '../classic/rules';
import type { Verb } from '../content/scenario';

/**
 * Everyone's HP by seat, then their mana, each boss's target, the clock and the ending. Members'
 * targets are left out: naming someone does all that `target` can.
 */
export type State = number[];

/** The receiver's seat, plus the verb's base. */
export type Play = number;
export const BASE: Record<Verb, number> = { attack: 0, heal: 256, defend: 512 };
export const WAIT: Play = 768;
export const receiverOf = (play: Play): Seat => play & 255;

const ONGOING = 0;
const WON = 1;
const NOT_WON = 2;

const AT_TARGET = -1;
const AT_ALL = -2;

/** A line of the boss script in one shape, which the engine runs fastest. */
interface Order {
  readonly actor: Seat;
  readonly base: Play;
  readonly whom: number;
  readonly power: number;
  readonly when: Trigger | undefined;
}

function orderOf(line: BossLine, roster: Roster): Order {
  const { actor, verb, whom, when } = line;
  const aim = whom === 'target' ? AT_TARGET : whom === 'all' ? AT_ALL : whom;
  return { actor, base: BASE[verb], whom: aim, power: powerOf(line, roster), when };
}

/** What is left to spend, in units of about one number read or written. */
export interface Budget {
  left: number;
}

export class Arena {
  readonly seats: number;
  /** How many bosses there are, and so the first member's seat. */
  readonly bosses: number;
  readonly members: number;
  readonly targets: number;
  readonly attack: readonly number[];
  readonly defense: readonly number[];
  readonly heal: readonly number[];
  readonly maxHp: readonly number[];
  /** By boss: whether any of its lines can reach its target, so that a taunt matters. */
  readonly aims: readonly boolean[];
  /** The mean work of one action, with its share of the bosses' turn. */
  readonly stepCost: number;
  /** From this turn on, the script is the same in every turn. */
  readonly steadyFrom: number;
  private readonly clockCell: number;
  private readonly orders: readonly Order[];
  private readonly isHealer: readonly boolean[];

  constructor(readonly roster: Roster) {
    const { fighters, bosses, party, bossScript } = roster;
    this.seats = fighters.length;
    this.bosses = bosses.length;
    this.members = party.length;
    this.targets = 2 * this.seats;
    this.clockCell = this.targets + this.bosses;
    this.attack = fighters.map(({ attack }) => attack);
    this.defense = fighters.map(({ defense }) => defense);
    this.heal = fighters.map(({ heal }) => heal);
    this.maxHp = fighters.map(({ maxHp }) => maxHp);
    this.isHealer = fighters.map((fighter) => isHealer(fighter, roster));
    this.orders = bossScript.map((line) => orderOf(line, roster));
    this.steadyFrom = Math.max(0, ...bossScript.map(({ when }) => (when ? steadyFrom(when) : 0)));
    const isAimed = ({ verb, whom }: BossLine): boolean =>
      whom === 'target' || (whom !== 'all' && verb !== 'heal');
    this.aims = bosses.map(({ seat }) => bossScript.some((l) => l.actor === seat && isAimed(l)));
    const blows = sumBy(bossScript, ({ whom }) => (whom === 'all' ? party.length : 1));
    this.stepCost = this.seats + Math.ceil(blows / this.members);
  }

  stateOf({ phase, turn, actor, battle }: Position): State {
    const state = [
      ...battle.hp,
      ...battle.mana.map((mana, seat) => (battle.hp[seat] && this.isHealer[seat] ? mana : 0)),
      ...this.aims.map((aims, boss) =>
        aims && battle.hp[boss] ? (battle.target[boss] ?? -1) : -1,
      ),
      turn * this.members + actor - this.bosses,
      phase === 'victory'
        ? WON
        : ['defeat', 'stalemate', 'overdue'].includes(phase)
          ? NOT_WON
          : ONGOING,
    ];
    this.retarget(state);
    if (phase !== 'briefing') return state;
    this.bossesAct(state);
    if (!this.isOver(state) && !state[this.actor(state)]) this.callNext(state);
    return state;
  }

  /** Counts every member's place in every turn, the dead included. */
  clock(state: State): number {
    return state[this.clockCell] ?? 0;
  }

  turn(state: State): number {
    return Math.floor(this.clock(state) / this.members);
  }

  actor(state: State): Seat {
    return this.bosses + (this.clock(state) % this.members);
  }

  isOver(state: State): boolean {
    return state[this.clockCell + 1] !== ONGOING;
  }

  isWon(state: State): boolean {
    return state[this.clockCell + 1] === WON;
  }

  canHeal(state: State, seat: Seat): boolean {
    return (state[this.seats + seat] ?? 0) >= HEAL_COST;
  }

  damage(power: number, receiver: Seat): number {
    return Math.max(0, power - (this.defense[receiver] ?? 0));
  }

  /** The acting member plays, and the battle runs on to the next choice or to its end. */
  advance(state: State, play: Play): void {
    const actor = this.actor(state);
    const receiver = receiverOf(play);
    if (play < BASE.heal) this.strike(state, this.attack[actor] ?? 0, receiver);
    else if (play < BASE.defend) this.mend(state, actor, this.heal[actor] ?? 0, receiver);
    else if (play < WAIT) this.taunt(state, actor, receiver);
    if (!this.isOver(state)) this.callNext(state);
  }

  /** For a battle whose turns are all alike. */
  skipToLastTurn(state: State): void {
    state[this.clockCell] = (TURN_LIMIT - 1) * this.members + (this.clock(state) % this.members);
  }

  private callNext(state: State): void {
    do {
      const clock = this.clock(state) + 1;
      if (clock === TURN_LIMIT * this.members) {
        state[this.clockCell + 1] = NOT_WON;
        return;
      }
      state[this.clockCell] = clock;
      if (clock % this.members === 0) this.bossesAct(state);
    } while (!this.isOver(state) && !state[this.actor(state)]);
  }

  private bossesAct(state: State): void {
    const turn = this.turn(state);
    for (const { actor, base, whom, power, when } of this.orders) {
      if (this.isOver(state)) return;
      if (!state[actor] || !isDue(when, turn, state)) continue;
      if (whom === AT_ALL) {
        for (let seat = this.bosses; seat < this.seats; seat++) this.strike(state, power, seat);
        continue;
      }
      const isNamed = whom !== AT_TARGET && (base === BASE.heal || state[whom]);
      const receiver = isNamed ? whom : (state[this.targets + actor] ?? 0);
      if (base === BASE.attack) this.strike(state, power, receiver);
      else if (base === BASE.heal) this.mend(state, actor, power, receiver);
      else this.taunt(state, actor, receiver);
    }
  }

  private strike(state: State, power: number, receiver: Seat): void {
    const hp = state[receiver] ?? 0;
    if (hp === 0) return;
    state[receiver] = Math.max(0, hp - this.damage(power, receiver));
    if (state[receiver] !== 0) return;
    state[this.seats + receiver] = 0;
    if (receiver < this.bosses) state[this.targets + receiver] = -1;
    if (firstAlive(state, this.bosses, this.seats) < 0) state[this.clockCell + 1] = NOT_WON;
    else if (firstAlive(state, 0, this.bosses) < 0) state[this.clockCell + 1] = WON;
    this.retarget(state);
  }

  private mend(state: State, healer: Seat, power: number, receiver: Seat): void {
    const hp = state[receiver] ?? 0;
    if (hp === 0 || !this.canHeal(state, healer)) return;
    state[receiver] = Math.min(this.maxHp[receiver] ?? 0, hp + power);
    state[this.seats + healer] = (state[this.seats + healer] ?? 0) - HEAL_COST;
  }

  private taunt(state: State, defender: Seat, receiver: Seat): void {
    if (receiver < this.bosses && state[receiver] && this.aims[receiver]) {
      state[this.targets + receiver] = defender;
    }
  }

  /** The rules wait for a boss's next line; doing it at once comes to the same, in fewer states. */
  private retarget(state: State): void {
    const first = firstAlive(state, this.bosses, this.seats);
    for (let boss = 0; boss < this.bosses; boss++) {
      const cell = this.targets + boss;
      const held = state[cell] ?? -1;
      if (state[boss] && this.aims[boss] && (held < 0 || !state[held])) state[cell] = first;
    }
  }
}

function firstAlive(state: State, from: Seat, to: Seat): Seat {
  for (let seat = from; seat < to; seat++) if (state[seat]) return seat;
  return -1;
}

export function sumOf(state: State, from: number, to: number): number {
  let sum = 0;
  for (let cell = from; cell < to; cell++) sum += state[cell] ?? 0;
  return sum;
}
