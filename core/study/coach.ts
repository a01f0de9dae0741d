import type { Random } from '../game/random';
import type { Move, Phased, Setup, Step } from '../game/setup';

export interface Choice {
  readonly move: Move;
  readonly label: string;
  /** How the player can expect to stand after it, on the scale of `Advice.standing`. */
  readonly value: number;
  /** That value in the game's own terms: "94.5% to win", "wins in 13 turns". */
  readonly figure: string;
  /** The standing to expect, where `value` is lower for a loss that the scale misses, such as a potion. */
  readonly expected?: number;
  /** The value in the coach's own units, for when it is asked to explain. */
  readonly raw?: number;
  /** The value is only the best that a search found, and the move may deserve more. */
  readonly isUnproved?: boolean;
}

export interface Advice {
  readonly certainty: 'exact' | 'estimate';
  /** One or two sentences that stand without the choices. */
  readonly summary: string;
  /** The first two steps of a hint: what to think about, and then where to look. Neither names the move. */
  readonly idea?: string | undefined;
  readonly look?: string | undefined;
  /** From 0 (lost) to 1 (won); absent where the coach cannot judge the position. */
  readonly standing?: number;
  /**
   * What `standing` is the chance of, where that changes in the course of a game: "4096". A review
   * does not take the jump from one goal to the next for luck.
   */
  readonly goal?: string;
  /** Best first. Empty where there is nothing to choose, or nothing that the coach may know. */
  readonly choices: readonly Choice[];
}

/** A hint may take about a tenth of a second; a review asks about every move of a game. */
export type Effort = 'hint' | 'review' | 'autoplay';

/** A position of a game that has been played, with what brought it about. */
export interface Point<Position = Phased, Happening = unknown> extends Step<Position, Happening> {
  /** The move that was played from it; the last point has none. */
  readonly move?: Move;
}

/** One position of a game under review, which may look at what came before it and after. */
export interface Moment<GameSetup = Setup, Position = Phased, Happening = unknown> {
  readonly setup: GameSetup;
  readonly position: Position;
  /** The whole game, in which this position is `points[at]`. */
  readonly points: readonly Point<Position, Happening>[];
  readonly at: number;
}

/** The move that was played at some moment, and the one that would have been better. */
export interface Comparison {
  readonly played: Choice;
  readonly best: Choice;
}

export interface Explanation {
  /** Why the played move is worse, true of this position: "This pulls your 512 out of its corner." */
  readonly reason: string;
  /** What to look at, without naming the better move: "Where is your largest tile safest?" */
  readonly hint: string;
  /** The moment in the game's own terms: "Turn 4, Wick". Without it a review says "Move 34". */
  readonly where?: string;
  /** The id of the coach's habit that it is a case of. */
  readonly habit?: string | undefined;
  /** The verdict is unproved, or the player had no way to know, so it makes no fair puzzle. */
  readonly isDebatable?: boolean;
}

/** A kind of mistake that a player can learn to stop making. */
export interface Habit {
  readonly name: string;
  readonly advice: string;
}

export interface Coach<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> {
  /** What `standing` measures, for the review's graph: "Chance of winning". */
  readonly measure: string;
  readonly habits: Readonly<Record<string, Habit>>;
  /** How many ordinary moves one piece of advice takes as long as, where it thinks hard. */
  readonly cost?: number;
  /** Takes its place in a variant where the standing measures something else. */
  measureOf?(setup: Setup<Options, Content>): string | undefined;
  /**
   * Knows the rules and what the player has seen: never the coming rolls or the unseen map. Also
   * answers for a finished game, with its standing and no choices.
   */
  advise(position: Position, setup: Setup<Options, Content>, effort: Effort): Advice;
  /** The same position with other dice, where it does not keep them as its own `random`. */
  withDice?(position: Position, random: Random): Position;

  /** Takes the place of `advise` in a review, for a coach that judges better with hindsight. */
  judge?(moment: Moment<Setup<Options, Content>, Position, Happening>): Advice;
  /**
   * Asked once for each move that costs 0.05 or more, which can be a third of a careless game, so
   * it should take no longer than advice for a review does.
   */
  explain(
    moment: Moment<Setup<Options, Content>, Position, Happening>,
    comparison: Comparison,
  ): Explanation;
}

/** Best first. Of equals, the earlier stays ahead. */
export function ranked(choices: readonly Choice[]): Choice[] {
  return choices.toSorted((one, other) => other.value - one.value);
}

/** The advice for a game that has ended. */
export function lastWord(summary: string, isWon = false): Advice {
  return { certainty: 'exact', summary, standing: isWon ? 1 : 0, choices: [] };
}

/** An answer that judges nothing, such as "ask again in a battle", does not make a game assisted. */
export function isHint({ standing, choices }: Advice): boolean {
  return standing !== undefined || choices.length > 0;
}

/** The same position with other dice. One that has none is as it was. */
export function withDice<Position extends Phased>(position: Position, random: Random): Position {
  return 'random' in position ? { ...position, random } : position;
}
