import type { Move, Phased, Setup } from './mode';

export interface Choice {
  readonly move: Move;
  readonly label: string;
  /** How the player can expect to stand after it, on the scale of `Advice.standing`. */
  readonly value: number;
  /** That value in the game's own terms: "94.5% to win", "wins in 13 turns". */
  readonly figure: string;
}

export interface Advice {
  readonly certainty: 'exact' | 'estimate';
  /** One or two sentences that stand without the choices. */
  readonly summary: string;
  /** From 0 (lost) to 1 (won); absent where the coach cannot judge the position. */
  readonly standing?: number;
  /** Best first. Empty where there is nothing to choose, or nothing that the coach may know. */
  readonly choices: readonly Choice[];
}

/** A hint may take about a tenth of a second; a review asks about every move of a game. */
export type Effort = 'hint' | 'review' | 'autoplay';

/** Knows the rules and what the player has seen: never the coming rolls or the unseen map. */
export interface Coach<Options = unknown, Content = unknown, Position extends Phased = Phased> {
  /** What `standing` measures, for the review's graph: "Chance of winning". */
  readonly measure: string;
  /** Also answers for a finished game, with its standing and no choices. */
  advise(position: Position, setup: Setup<Options, Content>, effort: Effort): Advice;
}

/** The advice for a game that has ended. */
export function lastWord(summary: string, isWon = false): Advice {
  return { certainty: 'exact', summary, standing: isWon ? 1 : 0, choices: [] };
}

/** An answer that judges nothing, such as "ask again in a battle", does not make a game assisted. */
export function isHint({ standing, choices }: Advice): boolean {
  return standing !== undefined || choices.length > 0;
}
