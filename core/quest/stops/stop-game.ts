import type { Mode } from '../../game/mode';
import type { Ruleset } from '../../game/ruleset';
import type { Gifts } from '../gifts';
import type { CompanionId } from '../stock/companions';

/** All that a game is told of the quest, and it is told it only as options and content. */
export interface Brief {
  readonly seed: string;
  /** From 0, for a stop of danger 1 that was scouted, to 5. */
  readonly danger: number;
  readonly isSetPiece: boolean;
  readonly heroName: string;
  readonly gifts: Required<Gifts>;
  readonly companions: readonly CompanionId[];
}

/** How one of the five games is played as a stop. */
export interface StopGame {
  readonly mode: Mode;
  readonly rules: Ruleset;
  /** A short game that can be won. The same brief always gives the same game. */
  prepare(brief: Brief): { readonly options: unknown; readonly content: unknown };
}
