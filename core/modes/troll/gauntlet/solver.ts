// The exact chance of reaching the target with best play, by dynamic programming.
//
// No position comes round again: in a round with an attack, either the hero is wounded, or the troll
// is and does not heal.
import { memoize } from '../../../memoize';
import {
  BLOWS,
  facesOf,
  harmOf,
  healthAfterFelling,
  keptByRunning,
  SIDES,
  type Action,
  type Blow,
  type Bout,
} from './blows';
import { goldOf, type Gauntlet, type Hero, type Troll } from './content';
import { owedOf, type Position } from './position';

/** What some faces of a blow leave behind. */
interface Outcome {
  readonly harm: number;
  readonly trollHealth: number;
  faces: number;
}
type Outcomes = Record<Blow, Outcome[]>;

/** Faces that come to the same are counted together. */
function outcomesOf(blow: Blow, bout: Bout): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const face of facesOf(blow, bout)) {
    const harm = harmOf(face);
    const trollHealth = Math.max(0, bout.trollHealth - face.dealt + face.mended);
    const last = outcomes.at(-1);
    if (last?.harm === harm && last.trollHealth === trollHealth) last.faces++;
    else outcomes.push({ harm, trollHealth, faces: 1 });
  }
  return outcomes;
}

/** A fight's outcomes, which are the same whatever gold is at stake. */
class Opponent {
  /** Rounds that play alike share a beat. Round 0 has its own, as nobody has struck yet. */
  readonly beats: number;
  readonly #outcomes: Outcomes[] = [];

  constructor(
    readonly troll: Troll,
    readonly hero: Hero,
  ) {
    this.beats = troll.attacks.length + 1;
  }

  beatOf(round: number): number {
    return round === 0 ? 0 : 1 + ((round - 1) % (this.beats - 1));
  }

  outcomes(trollHealth: number, beat: number): Outcomes {
    const slot = trollHealth * this.beats + beat;
    const known = this.#outcomes[slot];
    if (known) return known;
    const bout = { hero: this.hero, troll: this.troll, trollHealth, round: beat };
    return (this.#outcomes[slot] = {
      jab: outcomesOf('jab', bout),
      swing: outcomesOf('swing', bout),
      parry: outcomesOf('parry', bout),
    });
  }
}

/** The chances of winning the game after each way out of a fight. */
interface Exits {
  readonly death: number;
  readonly runAtOnce: number;
  readonly runLater: number;
  readonly felling: (heroHealth: number) => number;
}

const UNKNOWN = -1;

class Fight {
  readonly #best: Float64Array;

  constructor(
    private readonly opponent: Opponent,
    private readonly exits: Exits,
  ) {
    const { beats, troll, hero } = opponent;
    this.#best = new Float64Array(beats * (troll.health + 1) * (hero.health + 1)).fill(UNKNOWN);
  }

  onMeeting(heroHealth: number): number {
    return this.#withBestPlay(heroHealth, this.opponent.troll.health, 0);
  }

  after(action: Action, heroHealth: number, trollHealth: number, round: number): number {
    const { opponent, exits } = this;
    if (action === 'run') return round === 0 ? exits.runAtOnce : exits.runLater;
    const nextBeat = opponent.beatOf(round + 1);
    let sum = 0;
    for (const outcome of opponent.outcomes(trollHealth, opponent.beatOf(round))[action]) {
      const left = heroHealth - outcome.harm;
      let chance: number;
      if (left <= 0) chance = exits.death;
      else if (outcome.trollHealth === 0) chance = exits.felling(left);
      else chance = this.#withBestPlay(left, outcome.trollHealth, nextBeat);
      sum += outcome.faces * chance;
    }
    return sum / SIDES;
  }

  #withBestPlay(heroHealth: number, trollHealth: number, beat: number): number {
    const { beats, hero } = this.opponent;
    const slot = (trollHealth * beats + beat) * (hero.health + 1) + heroHealth;
    const known = this.#best[slot] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    let best = this.after('run', heroHealth, trollHealth, beat);
    for (const blow of BLOWS) {
      if (best < 1) best = Math.max(best, this.after(blow, heroHealth, trollHealth, beat));
    }
    return (this.#best[slot] = best);
  }
}

/** Knows no target, only what is owed, so one solver can price every target. */
export class Solver {
  readonly #nights: { opponents: Opponent[]; fightsByOwed: Map<number, Fight[]> }[];

  constructor(private readonly cave: Omit<Gauntlet, 'target'>) {
    this.#nights = cave.nights.map((trolls) => ({
      opponents: trolls.map((troll) => new Opponent(troll, cave.hero)),
      fightsByOwed: new Map(),
    }));
  }

  /** The chance before a night, with so much still to bank. */
  atDusk(night: number, owed: number): number {
    if (owed <= 0) return 1;
    return this.fightsOf(night, owed)[0]?.onMeeting(this.cave.hero.health) ?? 0;
  }

  fightsOf(night: number, owed: number): readonly Fight[] {
    const solved = this.#nights[night];
    if (!solved) return [];
    const known = solved.fightsByOwed.get(owed);
    if (known) return known;
    const trolls = this.cave.nights[night] ?? [];
    const banking = (gold: number): number => this.atDusk(night + 1, owed - gold);
    const fights: Fight[] = solved.opponents.map((opponent, depth) => {
      const { troll, hero } = opponent;
      const held = goldOf(trolls.slice(0, depth));
      return new Fight(opponent, {
        death: banking(0),
        runAtOnce: banking(held),
        runLater: banking(keptByRunning(held, { troll, round: 1 })),
        felling: (health) =>
          fights[depth + 1]?.onMeeting(healthAfterFelling(troll, hero, health)) ??
          banking(held + troll.hoard),
      });
    });
    solved.fightsByOwed.set(owed, fights);
    return fights;
  }
}

export const solverOf = memoize((gauntlet: Gauntlet) => new Solver(gauntlet));

/** The chance of winning after an action, in a position that faces a troll. */
export function chanceAfter(action: Action, position: Position, gauntlet: Gauntlet): number {
  const { night, felled, heroHealth, trollHealth, round } = position;
  const fight = solverOf(gauntlet).fightsOf(night, owedOf(position, gauntlet))[felled];
  return fight?.after(action, heroHealth, trollHealth, round) ?? 0;
}
