// A game of the piece in the making. It has no place in the library, so nothing ever saves it.
import { gameOf, play, setUp, type Game } from '../game/game';
import { beginHistory, replay } from '../game/history';
import { rulesetFor } from '../game/mode';
import type { Offer } from '../game/ruleset';
import type { Move } from '../game/setup';
import { offersOf } from '../game/situation';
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
  const rules = rulesetFor(kind.mode, setup.options, content);
  const usual = rules.begin(setup);
  const { position, move } = kind.trial?.start(usual, content, start) ?? { position: usual };
  const history = beginHistory(kind.mode, setup, { ...rules, begin: () => position });
  return { game: gameOf(history, { id: 'trial', at: 0 }, true), move };
}

export function beginTrial(setup: TrialSetup): Game {
  const { game, move } = opened(setup);
  return (move === undefined ? undefined : play(game, move, 0)) ?? game;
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
    const move = old === undefined ? old : counterpart(old, offersOf(point), offersOf(game));
    const next = move === undefined ? undefined : play(game, move, 0);
    if (!next) break;
    game = next;
  }
  return { ...game, happened: [] };
}
