import type { Seat } from '../classic/roster';
import {
  BASE,
  receiverOf,
  sumOf,
  WAIT,
  type Arena,
  type Budget,
  type Play,
  type State,
} from './arena';
import { ratingOf, type Rating } from './rating';

/** A way to play a battle to its end: set plays, and instinct wherever none is set. */
export interface Tactics {
  /** By the arena's clock. */
  readonly plays: ReadonlyMap<number, Play>;
  /** The order in which instinct attacks the bosses. */
  readonly order: readonly Seat[];
}

export interface Ending {
  readonly rating: Rating;
  /** Tells equal endings apart: the party's HP after a victory, or how long it held out. */
  readonly margin: number;
}

export type Plan = Tactics & Ending;

export const NO_PLAYS: Tactics['plays'] = new Map();

export function bestFirst(one: Ending, other: Ending): number {
  return other.rating - one.rating || other.margin - one.margin;
}

export function endingOf(arena: Arena, end: State): Ending {
  const margin = arena.isWon(end) ? sumOf(end, arena.bosses, arena.seats) : arena.clock(end);
  return { rating: ratingOf(arena, end), margin };
}

/** Of those on whom little of a heal is wasted, the lowest on HP, with attackers counted lower. */
function patientOf(arena: Arena, state: State, healer: Seat): Seat | undefined {
  let patient: Seat | undefined;
  let lowest = Infinity;
  for (let seat = arena.bosses; seat < arena.seats; seat++) {
    const hp = state[seat] ?? 0;
    const wound = (arena.maxHp[seat] ?? 0) - hp;
    if (hp === 0 || (wound < (arena.heal[healer] ?? 0) && wound < hp)) continue;
    const safety = arena.attack[seat] || arena.canHeal(state, seat) ? hp : 2 * hp;
    if (safety < lowest) [patient, lowest] = [seat, safety];
  }
  return patient;
}

/** The hardest hitter among the bosses whose target is worth more, or worse armoured. */
function bullyOf(arena: Arena, state: State, guard: Seat): Seat | undefined {
  let bully: Seat | undefined;
  let hardest = 0;
  for (let boss = 0; boss < arena.bosses; boss++) {
    const victim = state[arena.targets + boss] ?? -1;
    if (victim < arena.bosses || victim === guard) continue;
    const blow = arena.damage(arena.attack[boss] ?? 0, victim);
    const isSofter = (arena.defense[victim] ?? 0) < (arena.defense[guard] ?? 0);
    if (blow > hardest && (isSofter || arena.attack[victim])) [bully, hardest] = [boss, blow];
  }
  return bully;
}

/** The first boss that this attack can hurt, short of killing one out of its order. */
function preyOf(
  arena: Arena,
  state: State,
  attack: number,
  order: readonly Seat[],
): Seat | undefined {
  let isFirst = true;
  for (const boss of order) {
    const hp = state[boss] ?? 0;
    if (hp === 0) continue;
    const damage = arena.damage(attack, boss);
    if (damage > 0 && (isFirst || damage < hp)) return boss;
    isFirst = false;
  }
  return undefined;
}

/** What a sensible player does without looking ahead. */
export function instinct(arena: Arena, state: State, order: readonly Seat[]): Play {
  const actor = arena.actor(state);
  const attack = arena.attack[actor] ?? 0;
  const isHealer = arena.canHeal(state, actor) && (arena.heal[actor] ?? 0) >= attack;
  const patient = isHealer ? patientOf(arena, state, actor) : undefined;
  if (patient !== undefined) return BASE.heal + patient;
  const prey = attack > 0 ? preyOf(arena, state, attack, order) : undefined;
  if (prey !== undefined) return BASE.attack + prey;
  const bully = isHealer ? undefined : bullyOf(arena, state, actor);
  return bully === undefined ? WAIT : BASE.defend + bully;
}

/** Where tactics made for a neighbouring position name the dead, instinct takes over. */
export function nextPlay(arena: Arena, state: State, { plays, order }: Tactics): Play {
  const play = plays.size > 0 ? plays.get(arena.clock(state)) : undefined;
  const isSound = play !== undefined && (play === WAIT || state[receiverOf(play)]);
  return isSound ? play : instinct(arena, state, order);
}

/** A battle that has gone on this long is checked, as often, for standing still. */
const STALL_TURNS = 64;

/** How the battle ends under these tactics, or nothing if the budget ends first. */
export function finishBy(
  arena: Arena,
  from: State,
  tactics: Tactics,
  budget: Budget,
): Ending | undefined {
  const state = from.slice();
  let checkAt = arena.clock(state) + STALL_TURNS * arena.members;
  while (!arena.isOver(state)) {
    if (budget.left <= 0) return undefined;
    const clock = arena.clock(state);
    if (clock < checkAt) {
      step(arena, state, tactics, budget);
      continue;
    }
    const before = state.slice(0, arena.targets + arena.bosses);
    const turnLater = clock + arena.members;
    while (!arena.isOver(state) && arena.clock(state) < turnLater) {
      step(arena, state, tactics, budget);
    }
    const isSteady = clock >= arena.steadyFrom * arena.members;
    const isStill = isSteady && before.every((value, cell) => value === state[cell]);
    const isScripted = isStill && [...tactics.plays.keys()].some((set) => set >= clock);
    if (isStill && !isScripted && !arena.isOver(state)) arena.skipToLastTurn(state);
    checkAt = turnLater + STALL_TURNS * arena.members;
  }
  return endingOf(arena, state);
}

function step(arena: Arena, state: State, tactics: Tactics, budget: Budget): void {
  const clock = arena.clock(state);
  arena.advance(state, nextPlay(arena, state, tactics));
  budget.left -= arena.stepCost * Math.max(1, arena.clock(state) - clock);
}
