import { openChart, stepChart } from './chart';
import { rulesetFor, type Mode } from './mode';
import type { Ruleset } from './ruleset';
import type { Outcome } from './scoring';
import type { Move, Phased, Setup } from './setup';
import { outcomeOf, type Situation } from './situation';

/** How a bot chooses. Nothing, or a move that the rules refuse, stops the game where it stands. */
export type Policy<Position extends Phased = Phased> = (
  position: Position,
  situation: Situation,
) => Move | undefined;

export interface Played<Position extends Phased = Phased> {
  readonly position: Position;
  readonly moves: readonly Move[];
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  /** Absent where the bot stopped, or ran out of moves. */
  readonly outcome: Outcome | undefined;
}

const MOST_MOVES = 100_000;

/** Plays any game with any bot, to its first outcome. It keeps no story, and so is quick. */
export function playOut<Position extends Phased = Phased>(
  mode: Mode,
  setup: Setup,
  policy: Policy<Position>,
  mostMoves = MOST_MOVES,
): Played<Position> {
  // The caller knows which ruleset its setup is for.
  const rules = rulesetFor(mode, setup.options, setup.content) as Ruleset<
    unknown,
    unknown,
    Position
  >;
  const moves: Move[] = [];
  const positions: Position[] = [];
  let { position } = openChart(rules, setup);
  for (;;) {
    positions.push(position);
    const situation = { rules, setup, position };
    const outcome = outcomeOf(situation);
    const move = outcome || moves.length === mostMoves ? undefined : policy(position, situation);
    const step = move === undefined ? undefined : stepChart(rules, setup, position, move);
    if (move === undefined || !step) return { position, moves, positions, outcome };
    moves.push(move);
    position = step.position;
  }
}

export function isWon({ outcome }: Played): boolean {
  return outcome?.kind === 'won';
}

export function inOrder(moves: readonly Move[]): Policy {
  const left = [...moves];
  return () => left.shift();
}
