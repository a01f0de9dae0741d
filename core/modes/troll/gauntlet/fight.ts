// One fight, solved exactly by dynamic programming.
//
// No position comes round again: in a round with an attack, either the hero is wounded, or the troll
// is and does not heal.
import {
  BLOWS,
  facesOf,
  harmOf,
  healingOf,
  SIDES,
  type Action,
  type Blow,
  type Bout,
} from './blows';
import type { Hero, Troll } from './content';

/** What some faces of a blow leave behind. */
interface Outcome {
  readonly harm: number;
  readonly trollHealth: number;
  readonly healing: number;
  faces: number;
}
type Outcomes = Record<Blow, Outcome[]>;

/** Faces that come to the same are counted together. */
function outcomesOf(blow: Blow, bout: Bout): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const face of facesOf(blow, bout)) {
    const harm = harmOf(face);
    const trollHealth = Math.max(0, bout.trollHealth - face.dealt + face.mended);
    const healing = trollHealth === 0 ? healingOf(face, bout) : 0;
    const last = outcomes.at(-1);
    if (last?.harm === harm && last.trollHealth === trollHealth && last.healing === healing)
      last.faces++;
    else outcomes.push({ harm, trollHealth, healing, faces: 1 });
  }
  return outcomes;
}

/** A fight's outcomes, which are the same whatever gold is at stake. */
export class Opponent {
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

/** What the game is worth after each way out of a fight. */
interface Exits {
  readonly death: number;
  readonly runAtOnce: number;
  readonly runLater: number;
  readonly felling: (heroHealth: number) => number;
  /** Nothing is worth more, so a search that finds this much can stop. */
  readonly ceiling: number;
}

const UNKNOWN = -1;

export class Fight {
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
      let worth: number;
      if (left <= 0) worth = exits.death;
      else if (outcome.trollHealth === 0)
        worth = exits.felling(Math.min(opponent.hero.health, left + outcome.healing));
      else worth = this.#withBestPlay(left, outcome.trollHealth, nextBeat);
      sum += outcome.faces * worth;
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
      if (best < this.exits.ceiling)
        best = Math.max(best, this.after(blow, heroHealth, trollHealth, beat));
    }
    return (this.#best[slot] = best);
  }
}
