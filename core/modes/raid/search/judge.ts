import { powerOf, type Seat } from '../classic/roster';
import type { Arena, Budget, State } from './arena';
import { fastestWin, fieldOf, healthiestWin, likelyWin } from './fastest';
import { isVictory, turnsOf, type Rating } from './rating';
import { bestFirst, NO_PLAYS, finishBy, type Plan, type Tactics } from './plan';
import { sweep, type Field } from './sweep';

/** The truth lies between the best plan found and the ceiling, and is known where they meet. */
export interface Judgement {
  readonly plan: Plan;
  readonly ceiling: Rating;
}

export const isExact = ({ plan, ceiling }: Judgement): boolean => plan.rating >= ceiling;

const MOST_ORDERS = 6;
/** After a beam of this width, the share of the remaining work that a proof may use. */
const PROOF_SHARES = new Map([
  [4, 0.1],
  [16, 0.7],
]);

/** An end within so many turns is searched for outright, with this share of the work. */
const NEAR_TURNS = 8;
const NEAR_SHARE = 0.6;

function isNear(arena: Arena, state: State, rating: Rating): boolean {
  return isVictory(rating) && turnsOf(rating) - arena.turn(state) <= NEAR_TURNS;
}

/** The living bosses, the most harmful for their HP first. */
export function killOrder({ roster }: Arena, state: State): Seat[] {
  const harm = roster.bosses.map(() => 0);
  for (const line of roster.bossScript) {
    const { actor, verb, whom } = line;
    const reach = verb === 'defend' ? 0 : whom === 'all' ? roster.party.length : 1;
    harm[actor] = (harm[actor] ?? 0) + reach * powerOf(line, roster);
  }
  const urgency = (boss: Seat): number => (harm[boss] ?? 0) / (state[boss] ?? 1);
  return [...harm.keys()].filter((boss) => state[boss]).sort((a, b) => urgency(b) - urgency(a));
}

/** Every order of up to three bosses; of more, a few with another boss first. */
export function ordersFrom(order: readonly Seat[]): Seat[][] {
  if (order.length < 2) return [[...order]];
  return order.slice(0, MOST_ORDERS).flatMap((first) => {
    const rest = order.filter((boss) => boss !== first);
    return (order.length > 3 ? [rest] : ordersFrom(rest)).map((tail) => [first, ...tail]);
  });
}

/** Lets `spend` have a share of the budget, and takes back what it leaves. */
export function withShare<Result>(
  budget: Budget,
  share: number,
  spend: (part: Budget) => Result,
): Result {
  const granted = budget.left * share;
  const part = { left: granted };
  const result = spend(part);
  budget.left -= granted - part.left;
  return result;
}

/** A first judgement, without a search: how these tactics end. Nothing, if that takes too long. */
export function glance(
  arena: Arena,
  state: State,
  tactics: Tactics,
  budget: Budget,
): Judgement | undefined {
  const ending = finishBy(arena, state, tactics, budget);
  if (!ending) return undefined;
  const plan = { plays: tactics.plays, order: tactics.order, ...ending };
  return { plan, ceiling: arena.isOver(state) ? ending.rating : Infinity };
}

/** Two judgements of one position, as one. */
export function merged(one: Judgement, other: Judgement | undefined): Judgement {
  if (!other) return one;
  const plan = bestFirst(one.plan, other.plan) <= 0 ? one.plan : other.plan;
  return { plan, ceiling: Math.min(one.ceiling, other.ceiling) };
}

function prove(field: Field, state: State, judgement: Judgement, budget: Budget): Judgement {
  let { plan, ceiling } = judgement;
  if (!isVictory(plan.rating) && isVictory(ceiling)) {
    // Whether it can be won at all is the cheaper question, and the one that matters most.
    const anyWin = sweep(field, state, { ...plan, rating: 0, margin: Infinity }, budget);
    if (isVictory(anyWin.plan.rating)) plan = anyWin.plan;
    if (!anyWin.isFinished) return { plan, ceiling };
    ceiling = anyWin.plan.rating;
    if (plan.rating >= ceiling) return { plan, ceiling };
  }
  const proof = sweep(field, state, plan, budget);
  return { plan: proof.plan, ceiling: proof.isFinished ? proof.plan.rating : ceiling };
}

/** Raises the plan and lowers the ceiling until they meet or the budget ends. */
export function deepen(arena: Arena, state: State, first: Judgement, budget: Budget): Judgement {
  if (isExact(first) || budget.left <= 0) return first;
  const field = fieldOf(arena, state);
  budget.left -= arena.stepCost * arena.seats + arena.bosses * arena.roster.bossScript.length;
  let best = { ...first, ceiling: Math.min(first.ceiling, field.ceiling(state)) };
  const isOpen = (): boolean => !isExact(best) && budget.left > 0;
  const scout = (width: number, order: readonly Seat[]): void => {
    if (!isOpen()) return;
    best = {
      ...best,
      plan: sweep(field, state, best.plan, budget, { beam: { width, order } }).plan,
    };
  };

  const orders = ordersFrom(killOrder(arena, state));
  for (const order of orders) {
    if (isOpen()) best = merged(best, glance(arena, state, { plays: NO_PLAYS, order }, budget));
  }
  if (isOpen() && isNear(arena, state, best.ceiling)) {
    const turns = Math.min(arena.turn(state) + NEAR_TURNS, turnsOf(best.plan.rating) - 1);
    const { plan = best.plan, ceiling } = withShare(budget, NEAR_SHARE, (part) =>
      fastestWin(field, state, turns, part),
    );
    best = merged(best, { plan, ceiling });
    if (isOpen() && isNear(arena, state, best.ceiling)) {
      const found = withShare(budget, NEAR_SHARE, (part) =>
        likelyWin(field, state, best.ceiling, part),
      );
      best = merged(best, found && { plan: found, ceiling });
    }
  }
  scout(1, best.plan.order);
  if (orders.length > 1) for (const order of orders) scout(1, order);
  for (let width = 4; isOpen(); width *= 4) {
    scout(width, best.plan.order);
    // A proof is out of reach for most long battles, so it gets two tries and leaves the beams some.
    const share = PROOF_SHARES.get(width);
    if (share && isOpen())
      best = withShare(budget, share, (part) => prove(field, state, best, part));
  }
  return best;
}

/** Of the fastest victories, where they are near, the one that leaves the party the most HP. */
export function polish(arena: Arena, state: State, best: Judgement, budget: Budget): Judgement {
  if (!isExact(best) || !isNear(arena, state, best.plan.rating) || arena.isOver(state)) return best;
  return { ...best, plan: healthiestWin(fieldOf(arena, state), state, best.plan, budget) };
}
