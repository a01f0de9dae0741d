import type { Position } from '../classic/position';
import type { Roster } from '../classic/roster';
import { Arena, type Budget, type Play, type State } from './arena';
import {
  deepen,
  glance,
  isExact,
  killOrder,
  merged,
  polish,
  withShare,
  type Judgement,
} from './judge';
import { instinct, nextPlay, NO_PLAYS, bestFirst } from './plan';

export interface Analysis {
  /** Absent where not even one way of playing could be followed to its end. */
  readonly best: Judgement | undefined;
  /** The plays asked about, as far as the budget went. */
  readonly plays: ReadonlyMap<Play, Judgement>;
  /** The best plan's first play, or without a plan, instinct's. */
  readonly next: Play;
}

/** Of the work, for the position itself; the rest compares its plays. A known one needs less. */
const OWN_SHARE = { fresh: 0.6, known: 0.3 };
const POLISH_SHARE = 0.5;
/** How many numbers the remembered positions and plans may hold. */
const MEMORY = 500_000;

/** Remembers what it has judged, so that following its advice never ends worse than it said. */
export class Solver {
  private readonly arena: Arena;
  private readonly judged = new Map<string, Judgement>();
  private remembered = 0;

  constructor(roster: Roster) {
    this.arena = new Arena(roster);
  }

  analyse(position: Position, asked: readonly Play[], work: number, wantsHp = false): Analysis {
    const { arena } = this;
    const budget = { left: work };
    const state = arena.stateOf(position);
    const order = killOrder(arena, state);
    const known = this.judged.get(state.join());
    const first = known ?? glance(arena, state, { plays: NO_PLAYS, order }, budget);
    if (!first) return { best: undefined, plays: new Map(), next: instinct(arena, state, order) };

    const share = asked.length > 0 ? OWN_SHARE[known ? 'known' : 'fresh'] : 1;
    let best = withShare(budget, share, (part) => deepen(arena, state, first, part));
    if (wantsHp) best = withShare(budget, POLISH_SHARE, (part) => polish(arena, state, best, part));
    let next = nextPlay(arena, state, best.plan);
    const plays =
      asked.length > 0 ? this.compare(state, best, asked, budget) : new Map<Play, Judgement>();
    for (const [play, { plan }] of plays) {
      if (bestFirst(plan, best.plan) >= 0) continue;
      next = play;
      best = {
        ...best,
        plan: { ...plan, plays: new Map(plan.plays).set(arena.clock(state), play) },
      };
    }
    this.remember(state.join(), best);
    return { best, plays, next };
  }

  /** Judges each play by the position that it leads to. Many lead to the same one. */
  private compare(
    state: State,
    best: Judgement,
    asked: readonly Play[],
    budget: Budget,
  ): Map<Play, Judgement> {
    const { arena } = this;
    const sequels = new Map<string, { state: State; judgement: Judgement; plays: Play[] }>();
    const planned = nextPlay(arena, state, best.plan);
    for (const play of new Set([planned, ...asked])) {
      if (budget.left <= 0 && play !== planned) break;
      const after = state.slice();
      arena.advance(after, play);
      budget.left -= arena.stepCost * arena.members;
      const key = after.join();
      const twin = sequels.get(key);
      twin?.plays.push(play);
      if (twin) continue;
      // The best plan often survives one other action, and nothing here can end better than there.
      const seen = play === planned ? best : glance(arena, after, best.plan, budget);
      if (!seen) break;
      const capped = { ...seen, ceiling: Math.min(seen.ceiling, best.ceiling) };
      sequels.set(key, {
        state: after,
        judgement: merged(capped, this.judged.get(key)),
        plays: [play],
      });
    }

    const judgements = new Map<Play, Judgement>();
    const isOpen = ({ judgement, plays }: { judgement: Judgement; plays: Play[] }): boolean =>
      plays[0] !== planned && !isExact(judgement);
    let open = [...sequels.values()].filter(isOpen).length;
    for (const [key, sequel] of sequels) {
      const judgement = isOpen(sequel)
        ? withShare(budget, 1 / open--, (part) =>
            deepen(arena, sequel.state, sequel.judgement, part),
          )
        : sequel.judgement;
      this.remember(key, judgement);
      for (const play of sequel.plays) judgements.set(play, judgement);
    }
    return judgements;
  }

  private remember(key: string, judgement: Judgement): void {
    this.forget(key);
    this.judged.set(key, judgement);
    this.remembered += key.length + judgement.plan.plays.size;
    for (const oldest of this.judged.keys()) {
      if (this.remembered <= MEMORY || oldest === key) break;
      this.forget(oldest);
    }
  }

  private forget(key: string): void {
    const judgement = this.judged.get(key);
    if (judgement) this.remembered -= key.length + judgement.plan.plays.size;
    this.judged.delete(key);
  }
}
