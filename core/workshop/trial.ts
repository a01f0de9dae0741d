// A game of the piece in the making. It has no place in the library, so nothing ever saves it.
import { newGame, play, setUp, type Game } from '../game/game';
import { replay } from '../game/history';
import type { Move, Offer } from '../game/mode';
import type { Kind } from './kinds/kind';

export interface TrialSetup {
  readonly kind: Kind;
  readonly content: unknown;
  /** What the author put in the form of `TrialRules.startSchema`. */
  readonly start: unknown;
  readonly seed: string;
}

function opened({ kind, content, start, seed }: TrialSetup): { game: Game; move?: Move } {
  const setup = setUp(kind.mode, seed, {}, content);
  const usual = kind.mode.begin(setup);
  const { position, move } = kind.trial?.start(usual, content, start) ?? { position: usual };
  const mode = { ...kind.mode, begin: () => position };
  return { game: newGame(mode, setup, { id: 'trial', at: 0 }, true), move };
}

export function beginTrial(setup: TrialSetup): Game {
  const { game, move } = opened(setup);
  return (move === undefined ? undefined : play(game, move, 0)) ?? game;
}

function offersAt({ mode, position, setup }: Game): Offer[] {
  return mode.offers(position, setup);
}

/** A move is a place in a list, so it is known again by its words, or failing that as reworded. */
function counterpart(move: Move, then: readonly Offer[], now: readonly Offer[]): Move | undefined {
  const label = then.find((offer) => offer.move === move)?.label;
  if (label === undefined) return move;
  const inItsPlace = now.find((offer) => offer.move === move);
  const alike = [inItsPlace, ...now].find((offer) => offer?.label === label);
  if (alike) return alike.move;
  return then.some((offer) => offer.label === inItsPlace?.label) ? undefined : inItsPlace?.move;
}

/** The author's moves on another version of the piece, for as far as they still hold. */
export function retrace(played: Game, setup: TrialSetup): Game {
  let { game } = opened(setup);
  for (const point of replay(played)) {
    const old = point.cursor < played.cursor ? played.moves[point.cursor] : undefined;
    const move = old === undefined ? old : counterpart(old, offersAt(point), offersAt(game));
    const next = move === undefined ? undefined : play(game, move, 0);
    if (!next) break;
    game = next;
  }
  return { ...game, happened: [] };
}
