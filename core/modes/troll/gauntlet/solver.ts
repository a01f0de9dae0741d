import { memoize } from '../../../memoize';
import type { Move } from '../../../game/setup';
import { keptByDying, keptByRunning } from './blows';
import { isChief } from './chiefs';
import { actionOf, GO_HOME, PURCHASES } from './commands';
import { goldOf, withWare, type Gauntlet, type Hero, type Lot } from './content';
import { Fight, Opponent } from './fight';
import { heroOf, owedOf, trayAfter, type Position } from './position';
import { spendable } from './rules';
import { pointsFor } from './scoring';

// What best play can expect of a whole gauntlet, purchases included: the chance of paying, or the score.

/** What a finished game is worth. */
interface Aim {
  worth(gauntlet: Gauntlet, owed: number, spareNights: number, hasCrown: boolean): number;
  readonly ceiling: number;
}

export const chanceOfPaying: Aim = { worth: (_, owed) => (owed <= 0 ? 1 : 0), ceiling: 1 };

/** Only for a game whose debt is paid. */
const points: Aim = {
  worth: ({ target }, owed, spareNights, hasCrown) =>
    pointsFor(target - owed, spareNights, hasCrown),
  ceiling: Infinity,
};

/** One night, for one hero. */
interface Night {
  readonly opponents: readonly Opponent[];
  readonly fightsByOwed: Map<number, Fight[]>;
}

export class Solver {
  readonly #nights = new Map<string, Night>();

  constructor(
    private readonly gauntlet: Gauntlet,
    private readonly aim: Aim,
  ) {}

  /** Asked by what is owed, so that one solver can price every target. */
  atStart(owed: number): number {
    return this.atDusk(0, owed, this.gauntlet.hero);
  }

  atDusk(night: number, owed: number, hero: Hero): number {
    return this.fightsOf(night, owed, hero)[0]?.onMeeting(hero.health) ?? 0;
  }

  /** For stopping after this night. */
  atHome(night: number, owed: number, hasCrown = false): number {
    return this.aim.worth(this.gauntlet, owed, this.gauntlet.nights.length - night - 1, hasCrown);
  }

  afterBuying({ id, price }: Lot, night: number, owed: number, hero: Hero): number {
    return this.atDusk(night + 1, owed + price, withWare(hero, id));
  }

  #atDawn(night: number, owed: number, hero: Hero, hasCrown = false): number {
    const atHome = this.atHome(night, owed, hasCrown);
    if (atHome >= this.aim.ceiling || night + 1 === this.gauntlet.nights.length) return atHome;
    const purchases = trayAfter(night, this.gauntlet)
      .filter(({ price }) => price <= spendable(owed, this.gauntlet))
      .map((lot) => this.afterBuying(lot, night, owed, hero));
    return Math.max(atHome, this.atDusk(night + 1, owed, hero), ...purchases);
  }

  #nightOf(night: number, hero: Hero): Night {
    const key = [night, ...(hero.wares ?? [])].join();
    const known = this.#nights.get(key);
    if (known) return known;
    const opponents = (this.gauntlet.nights[night] ?? []).map((troll) => new Opponent(troll, hero));
    const made = { opponents, fightsByOwed: new Map<number, Fight[]>() };
    this.#nights.set(key, made);
    return made;
  }

  fightsOf(night: number, owed: number, hero: Hero): readonly Fight[] {
    const { opponents, fightsByOwed } = this.#nightOf(night, hero);
    // With one troll left in the hill, all that matters is whether its hoard would do.
    const trolls = opponents.map(({ troll }) => troll);
    const isLastTroll = night + 1 === this.gauntlet.nights.length && trolls.length === 1;
    const key =
      isLastTroll && this.aim === chanceOfPaying && owed > 0
        ? owed > goldOf(trolls, hero)
          ? Infinity
          : 1
        : owed;
    const known = fightsByOwed.get(key);
    if (known) return known;

    const banking = (gold: number): number => this.#atDawn(night, owed - gold, hero);
    const cleared = this.#atDawn(night, owed - goldOf(trolls, hero), hero, trolls.some(isChief));
    const fights: Fight[] = opponents.map((opponent, depth) => {
      const held = goldOf(trolls.slice(0, depth), hero);
      return new Fight(opponent, {
        death: banking(keptByDying(held, hero)),
        runAtOnce: banking(held),
        runLater: banking(keptByRunning(held, { hero, troll: opponent.troll, round: 1 })),
        felling: (health) => fights[depth + 1]?.onMeeting(health) ?? cleared,
        ceiling: cleared === 0 ? 0 : this.aim.ceiling,
      });
    });
    fightsByOwed.set(key, fights);
    return fights;
  }
}

const solversOf = memoize((gauntlet: Gauntlet) => ({
  owing: new Solver(gauntlet, chanceOfPaying),
  paid: new Solver(gauntlet, points),
}));

/** What a move is worth: the chance of paying while anything is owed, and the score to expect once nothing is. */
export function worthOf(move: Move, position: Position, gauntlet: Gauntlet): number {
  const { night, felled, heroHealth, trollHealth, round } = position;
  const owed = owedOf(position, gauntlet);
  const hero = heroOf(position, gauntlet);
  const solver = solversOf(gauntlet)[owed > 0 ? 'owing' : 'paid'];
  const action = actionOf(move);
  if (action)
    return (
      solver.fightsOf(night, owed, hero)[felled]?.after(action, heroHealth, trollHealth, round) ?? 0
    );
  if (move === GO_HOME.move) return solver.atHome(night, owed);
  const lot = trayAfter(night, gauntlet)[PURCHASES.indexOf(move)];
  return lot ? solver.afterBuying(lot, night, owed, hero) : solver.atDusk(night + 1, owed, hero);
}
