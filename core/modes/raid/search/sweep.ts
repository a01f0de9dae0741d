import type { Seat } from '../classic/roster';
import { BASE, WAIT, type Arena, type Budget, type Play, type State } from './arena';
import type { Ceiling } from './ceiling';
import type { Outlook } from './outlook';
import { bestFirst, endingOf, NO_PLAYS, finishBy, type Ending, type Plan } from './plan';

/** Making, sorting and filing a position, apart from what grows with the battle. */
const NODE_COST = 60;

export interface Field {
  readonly arena: Arena;
  readonly outlook: Outlook;
  readonly ceiling: Ceiling;
}

interface Node {
  readonly state: State;
  readonly strength: number;
  readonly trail: Trail | undefined;
}

interface Trail {
  readonly clock: number;
  readonly play: Play;
  readonly before: Trail | undefined;
}

/** Keep only so many positions after each action: those from which instinct ends best. */
interface Beam {
  readonly width: number;
  readonly order: readonly Seat[];
}

interface Method {
  readonly beam?: Beam;
  /** Also look for an equally fast victory that leaves the party more HP. */
  readonly settlesTies?: boolean;
  /** Keep only so many positions after each action, the strongest. It is a cheaper beam. */
  readonly widest?: number;
}

/** Whose HP and mana can be ranked. Anyone else's must be equal for one position to cover another. */
type Ranked = 'everyone' | 'party' | 'nobody';

function rankedIn(outlook: Outlook, known: Plan, { beam, settlesTies }: Method): Ranked {
  if (beam) return outlook.favoursHealth && !outlook.isPlain ? 'party' : 'everyone';
  // Short of victory, a party that lives longer gives a healing boss longer to heal.
  if (!outlook.favoursHealth || (known.rating < 0 && outlook.bossesHeal)) return 'nobody';
  // A boss who falls an action sooner may leave no time for a last heal.
  return outlook.isPlain && !settlesTies ? 'everyone' : 'party';
}

/** Every play that changes something, and waiting; harm to one's own cause only where it may help. */
export function playsAt({ arena, outlook }: Field, state: State, ranked: Ranked): Play[] {
  const actor = arena.actor(state);
  const hurtsParty = ranked === 'nobody';
  const healsBosses = ranked !== 'everyone' && !outlook.isPlain;
  const plays: Play[] = [];
  let attacks = false;
  for (let seat = 0; seat < arena.seats; seat++) {
    const hp = state[seat] ?? 0;
    if (hp === 0) continue;
    const isBoss = seat < arena.bosses;
    if ((isBoss || hurtsParty) && arena.damage(arena.attack[actor] ?? 0, seat) > 0) {
      plays.push(BASE.attack + seat);
      attacks = true;
    }
    const isPatient = !isBoss || healsBosses || hurtsParty;
    if (isPatient && arena.canHeal(state, actor) && hp < (arena.maxHp[seat] ?? 0)) {
      plays.push(BASE.heal + seat);
    }
    if (isBoss && arena.aims[seat] && state[arena.targets + seat] !== actor) {
      plays.push(BASE.defend + seat);
    }
  }
  if (ranked !== 'everyone' || !attacks) plays.push(WAIT);
  return plays;
}

/** The cells that can still change: those that the party wants high, or low, and the rest. */
function gaugesOf(
  { seats, bosses, targets }: Arena,
  state: State,
  ranked: Ranked,
): Record<'high' | 'low' | 'same', number[]> {
  const cells = [...state.slice(0, targets + bosses).keys()].filter(
    (cell) => cell >= targets || state[cell],
  );
  const isOf = (isParty: boolean) => (cell: number) =>
    cell < targets && cell % seats >= bosses === isParty;
  const high = ranked === 'nobody' ? [] : cells.filter(isOf(true));
  const low = ranked === 'everyone' ? cells.filter(isOf(false)) : [];
  const gauges = new Set([...high, ...low]);
  return { high, low, same: cells.filter((cell) => !gauges.has(cell)) };
}

/**
 * Plays every line from `start` side by side, an action at a time, and drops a position when its
 * ceiling is no better than the best plan or when another is as good in every way. Without a beam of
 * either kind, a sweep that finishes has proved that no plan is better than the one that it returns.
 *
 * Covering is sound because a member who is alive only in the better position can wait, and draws
 * only blows that would have hit someone else. `Outlook` says for which scripts that holds.
 */
export function sweep(
  field: Field,
  start: State,
  known: Plan,
  budget: Budget,
  method: Method = {},
): { plan: Plan; isFinished: boolean } {
  const { arena, outlook, ceiling } = field;
  const { beam, settlesTies, widest } = method;
  const ranked = rankedIn(outlook, known, method);
  const { high, low, same } = gaugesOf(arena, start, ranked);
  const tactics = { plays: NO_PLAYS, order: beam?.order ?? known.order };
  const nodeCost = 3 * arena.stepCost + arena.members * arena.seats + NODE_COST;
  let plan = known;

  function consider(ending: Ending, last: Trail | undefined): void {
    if (bestFirst(ending, plan) >= 0) return;
    const plays = new Map<number, Play>();
    for (let trail = last; trail; trail = trail.before) plays.set(trail.clock, trail.play);
    budget.left -= plays.size;
    plan = { ...ending, plays, order: tactics.order };
  }

  function strengthOf(state: State): number {
    let strength = 0;
    for (const cell of high) strength += state[cell] ?? 0;
    for (const cell of low) strength -= state[cell] ?? 0;
    return strength;
  }

  function covers(one: State, other: State): boolean {
    for (const cell of high) if ((one[cell] ?? 0) < (other[cell] ?? 0)) return false;
    for (const cell of low) if ((one[cell] ?? 0) > (other[cell] ?? 0)) return false;
    for (const cell of same) if (one[cell] !== other[cell]) return false;
    return true;
  }

  /** Equal for two positions of which one may cover the other. */
  function hashOf(state: State): number {
    let hash = 0;
    for (const cell of same) hash = (Math.imul(hash, 1021) + (state[cell] ?? 0)) & 0x3fffffff;
    return hash;
  }

  /** Strongest first, so that whatever covers a position has been kept before it comes up. */
  function uncovered(layer: Node[]): Node[] {
    const rivals = new Map<number, State[]>();
    layer.sort((one, other) => other.strength - one.strength);
    return layer.filter(({ state }) => {
      if (budget.left <= 0) return false;
      const key = hashOf(state);
      const kept = rivals.get(key) ?? [];
      const index = kept.findLastIndex((rival) => covers(rival, state));
      budget.left -= kept.length - index;
      if (index >= 0) return false;
      kept.push(state);
      rivals.set(key, kept);
      return true;
    });
  }

  function mostPromising(layer: Node[], width: number): Node[] {
    const tried = layer.flatMap((node) => {
      const ending = finishBy(arena, node.state, tactics, budget);
      if (ending) consider(ending, node.trail);
      return ending ? [{ node, ending }] : [];
    });
    tried.sort((one, other) => bestFirst(one.ending, other.ending));
    return tried.slice(0, width).map(({ node }) => node);
  }

  const layers = new Map<number, Node[]>();
  layers.set(arena.clock(start), [{ state: start, strength: 0, trail: undefined }]);
  for (let clock = arena.clock(start); layers.size > 0 && budget.left > 0; clock++) {
    let layer = uncovered(layers.get(clock) ?? []).slice(0, widest);
    layers.delete(clock);
    if (beam && layer.length > beam.width) layer = mostPromising(layer, beam.width);
    for (const node of layer) {
      for (const play of playsAt(field, node.state, ranked)) {
        if (budget.left <= 0) return { plan, isFinished: false };
        const state = node.state.slice();
        arena.advance(state, play);
        budget.left -= nodeCost + arena.stepCost * (arena.clock(state) - clock);
        const trail = { clock, play, before: node.trail };
        if (arena.isOver(state)) consider(endingOf(arena, state), trail);
        else if (ceiling(state) + (settlesTies ? 1 : 0) > plan.rating) {
          const next = layers.get(arena.clock(state)) ?? [];
          next.push({ state, strength: strengthOf(state), trail });
          layers.set(arena.clock(state), next);
        }
      }
    }
  }
  return { plan, isFinished: budget.left > 0 };
}
