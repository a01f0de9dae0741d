// A short game without luck, solved outright. Both kinds of puzzle are proved, rated and coached by this.
import { memoize } from 'es-toolkit';

/** The rules of one puzzle. Its states are never changed, and none comes round again. */
export interface Space<State, Play> {
  /** Every play that can matter. */
  plays(state: State): readonly Play[];
  after(state: State, play: Play): State;
  /** Lost is also a state from which a win is plainly out of reach. */
  verdict(state: State): 'won' | 'lost' | undefined;
  keyOf(state: State): string;
  /** How many more choices the limit allows. */
  choicesLeft(state: State): number;
  /** How good a play looks at a glance, in proportion to the others. */
  appeal(state: State, play: Play, next: State): number;
}

export interface Turning<State, Play> {
  readonly play: Play;
  readonly from: State;
  readonly to: Junction<State, Play>;
}

export interface Junction<State, Play> {
  readonly state: State;
  readonly isWon: boolean;
  /** The plays after which it can still be won. */
  readonly turnings: readonly Turning<State, Play>[];
}

export class TooLargeError extends Error {}

export class Maze<State, Play> {
  readonly #junctions = new Map<string, Junction<State, Play> | null>();

  /** Throws a `TooLargeError` once it has met more than `most` states. */
  constructor(
    readonly space: Space<State, Play>,
    private readonly most = Infinity,
  ) {}

  /** Every way to win from here, or nothing if there is none. */
  from(state: State): Junction<State, Play> | undefined {
    const { space } = this;
    const verdict = space.verdict(state);
    if (verdict) return verdict === 'won' ? { state, isWon: true, turnings: [] } : undefined;
    const key = space.keyOf(state);
    const known = this.#junctions.get(key);
    if (known !== undefined) return known ?? undefined;
    if (this.#junctions.size > this.most) throw new TooLargeError();

    const turnings: Turning<State, Play>[] = [];
    for (const play of space.plays(state)) {
      const to = this.from(space.after(state, play));
      if (to) turnings.push({ play, from: state, to });
    }
    const junction = turnings.length > 0 ? { state, isWon: false, turnings } : undefined;
    this.#junctions.set(key, junction ?? null);
    return junction;
  }
}

/** Works out a figure for a junction from those of the junctions beyond it, each only once. */
export function foldWays<State, Play, Figure>(
  start: Junction<State, Play>,
  figureOf: (
    junction: Junction<State, Play>,
    beyond: (turning: Turning<State, Play>) => Figure,
  ) => Figure,
): Figure {
  const at: (junction: Junction<State, Play>) => Figure = memoize(
    (junction: Junction<State, Play>) => figureOf(junction, ({ to }) => at(to)),
  );
  return at(start);
}

/** Whether every way to win takes a turning of this kind. */
export function needs<State, Play>(
  start: Junction<State, Play>,
  isOfKind: (turning: Turning<State, Play>) => boolean,
): boolean {
  return foldWays<State, Play, boolean>(
    start,
    ({ isWon, turnings }, beyond) =>
      !isWon && turnings.every((turning) => isOfKind(turning) || beyond(turning)),
  );
}
