/** All that a game's moves are played from. */
export interface Setup<Options = unknown, Content = unknown> {
  readonly seed: string;
  readonly options: Options;
  /** The dungeon, world or scenario itself, so that editing its file never breaks the game. */
  readonly content: Content;
  /** Rules that this game has in place of the usual ones. A migration gives an old game its own. */
  readonly houseRules?: readonly HouseRule[] | undefined;
  /** What was generated in the course of play, so that a replay need not generate it again. */
  readonly parts?: readonly unknown[] | undefined;
}

export const HOUSE_RULES = [
  /** A dungeon's condition that names an item several times is met by one. */
  'one-of-each',
  /** A puzzle forgives only letter case, an article and a full stop. */
  'exact-answers',
  /** An expedition that can no longer be won goes on until night falls. */
  'until-dark',
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

/** All that changes in play. `phase` is the `id` of the chart's resting state. */
export interface Phased {
  readonly phase: string;
}

/** A move is text before it is applied, so ordinary play exercises the save format. */
export type Move = string;

/** A position and what led to it: the result of a rule, and of a whole move. */
export interface Step<Position, Happening> {
  readonly position: Position;
  readonly happened: readonly Happening[];
}
