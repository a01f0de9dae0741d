import { memoize, noop } from 'es-toolkit';
import type { Library } from '../../bridge';
import { fingerprint } from '../../content/fingerprint';
import { newGame, setUp, type Game } from '../../game/game';
import type { Mode } from '../../game/mode';
import { foldScores } from '../../records/fold';
import { afterTry, attemptsIn, puzzleFor, ratingIn, type Rating } from '../../records/ratings';
import { runJob } from '../worker/run-job';
import { loadGame, newIdentity, saveGame, work, type Host } from './storage';

// The stream of puzzles. Each follows from the tries before it, so leaving one brings the same one back.

interface Order {
  readonly modeId: string;
  readonly seed: string;
  readonly options: object;
}

/** The puzzles that may be next, which are made while the last is played. */
const comingFor = memoize<(bridge: Host['bridge']) => Map<string, Promise<unknown>>>(
  () => new Map(),
);

function orderAfter(
  mode: Mode,
  tries: number,
  lastId: string,
  rating: Rating,
  idea?: string,
): Order {
  const options = { puzzle: puzzleFor(rating), ...(idea && { idea }) };
  return {
    modeId: mode.id,
    seed: `puzzle-${tries + 1}-${fingerprint(lastId).slice(0, 6)}`,
    options,
  };
}

function makeNext(host: Host, orders: readonly Order[]): void {
  const coming = comingFor(host.bridge);
  coming.clear();
  for (const order of orders) {
    // One that fails is made again when it is asked for, and the player is told then.
    coming.set(JSON.stringify(order), runJob(host.startWorker, 'generate', order).catch(noop));
  }
}

export async function enterPuzzle(
  host: Host,
  mode: Mode,
  idea: string | undefined,
  library: Library,
): Promise<Game | undefined> {
  const { games } = library;
  // Main may not have told of the last move yet.
  const scores = foldScores(
    library.scores,
    games.filter(({ result }) => result.attempt),
  );
  const tries = attemptsIn(scores, mode.id);
  const last = tries.at(-1);
  if (last?.state === 'open' && games.some(({ id }) => id === last.gameId))
    return loadGame(host, last.gameId);

  const rating = ratingIn(scores, mode.id);
  const order = orderAfter(mode, tries.length, last?.gameId ?? '', rating, idea);
  const content =
    (await comingFor(host.bridge).get(JSON.stringify(order))) ??
    (await work(host, 'Laying out the puzzle', 'generate', order));
  const game = newGame(mode, setUp(mode, order.seed, order.options, content), newIdentity(host));
  const own = game.rules.puzzleOf?.(game.setup)?.rating ?? rating.rating;
  makeNext(
    host,
    [true, false].map((isSolved) =>
      orderAfter(mode, tries.length + 1, game.id, afterTry(rating, own, isSolved), idea),
    ),
  );
  saveGame(host, game);
  return game;
}
