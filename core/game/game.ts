import { settled, type Attempt } from '../puzzles/attempt';
import { beginHistory, canRedo, canUndo, playMove, redoMove, seek, type History } from './history';
import { optionsSchemaOf, rulesetFor, type Mode } from './mode';
import { compareScores, type Overview, type Result } from './scoring';
import type { Move, Phased, Setup } from './setup';
import { isFinished, outcomeOf } from './situation';

/** A history with its place in the player's library. Times come from the host, in milliseconds. */
export interface Game<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> extends History<Options, Content, Position, Happening> {
  readonly id: string;
  /** Given by the player; empty until then. */
  readonly name: string;
  readonly createdAt: number;
  readonly playedAt: number;
  /** Set for good by a hint, by being made from another game, and where there is luck by an undo or a typed seed. */
  readonly assisted: boolean;
  /** Set for good by autoplay's first move, after which the game scores no further. */
  readonly autoplayed: boolean;
  /** It has moves from a file that may be anyone's. Neither it nor any copy of it earns anything. */
  readonly imported?: boolean | undefined;
  readonly result: Result;
  /** Moves that were played at one press, and are undone and redone as one. They are not saved. */
  readonly runs?: readonly { readonly from: number; readonly to: number }[];
}

/** What only the host can supply for a new game. */
export interface Identity {
  readonly id: string;
  readonly at: number;
}

/** Fills in the default options and, unless content is given, the built-in content. */
export function setUp(mode: Mode, seed: string, chosen: unknown = {}, content?: unknown): Setup {
  const options = optionsSchemaOf(mode).parse(chosen);
  return {
    seed,
    options,
    content: content ?? rulesetFor(mode, options).builtInContent(options, seed),
  };
}

function identifiedAs({ id, at }: Identity, assisted: boolean) {
  return { id, createdAt: at, playedAt: at, assisted, result: {} };
}

export function gameOf(history: History, identity: Identity, assisted = false): Game {
  return { ...history, ...identifiedAs(identity, assisted), name: '', autoplayed: false };
}

export function newGame(mode: Mode, setup: Setup, identity: Identity, assisted = false): Game {
  return gameOf(beginHistory(mode, setup), identity, assisted);
}

/** The same game under a new identity. What the original earned stays the original's. */
export function copyGame(game: Game, identity: Identity): Game {
  return { ...game, ...identifiedAs(identity, true), happened: [] };
}

/** A new game that goes on from `cursor` moves into this one. */
export function branchGame(game: Game, cursor: number, identity: Identity): Game {
  return copyGame({ ...seek(game, cursor), moves: game.moves.slice(0, cursor) }, identity);
}

const SIGNS = { solved: '🟩', failed: '🟥', helped: '🟨' };

function withSign({ shape = '' }: Result, sign: string): string {
  return shape.endsWith(SIGNS.solved) || shape.endsWith(SIGNS.helped) ? shape : shape + sign;
}

/** Notes how a try at a puzzle stands, or how any other game has ended. */
function withTry(game: Game, result: Result, at: number): Result {
  const { rules, position, setup, assisted } = game;
  const outcome = outcomeOf(game)?.kind;
  const puzzle = rules.puzzleOf?.(setup);
  if (!puzzle)
    return outcome && rules.shapeOf ? { shape: rules.shapeOf(position, setup), ...result } : result;
  const begun: Attempt = result.attempt ?? { ...puzzle, state: 'open', at };
  const attempt = assisted ? settled(begun, 'hinted') : begun;
  if (!outcome) return { ...result, attempt };
  const state = outcome === 'won' ? 'solved' : 'failed';
  return {
    ...result,
    attempt: settled(attempt, state),
    shape: withSign(result, SIGNS[assisted && state === 'solved' ? 'helped' : state]),
  };
}

/** Going back in a game with luck is help. In a puzzle it gives up the try. */
function takenBack<Kind extends Game>(game: Kind, cursor: number, at: number): Kind {
  const { rules, setup, assisted, result } = game;
  const isGivenUp =
    result.attempt && !outcomeOf(game) && (cursor === 0 || result.attempt.state === 'open');
  const ended = isGivenUp && {
    attempt: settled(result.attempt, assisted ? 'hinted' : 'failed'),
    shape: withSign(result, SIGNS.failed),
  };
  return {
    ...seek(game, cursor),
    assisted: assisted || !rules.isLuckless?.(setup),
    playedAt: at,
    result: { ...result, ...ended },
  };
}

function credited<Kind extends Game>(game: Kind, at: number): Kind {
  if (game.autoplayed || game.imported) return { ...game, playedAt: at };
  const { rules, position, setup, assisted } = game;
  const result = { ...game.result };
  const entry = assisted ? 'assisted' : 'unassisted';
  const score = rules.score(position, setup);
  const beats = (earlier: Result['assisted']): boolean =>
    !earlier || (score !== undefined && compareScores(score, earlier) > 0);
  if (score && beats(result.unassisted) && beats(result[entry])) result[entry] = { ...score, at };
  const outcome = outcomeOf(game);
  if (outcome && !assisted) result.firstEnding ??= { kind: outcome.kind, at };
  if (outcome?.kind === 'won' && result.firstEnding?.kind !== 'won') {
    result.assistedWin ??= { kind: 'won', at };
  }
  result.finds = [...new Set([...(result.finds ?? []), ...(rules.finds?.(position, setup) ?? [])])];
  return { ...game, playedAt: at, result: withTry(game, result, at) };
}

/** Gives nothing if the move is not legal. */
export function play<Kind extends Game>(game: Kind, move: Move, at: number): Kind | undefined {
  const next = playMove(game, move);
  const runs = game.runs?.filter(({ to }) => to <= game.cursor);
  return next && credited({ ...next, ...(runs && { runs }) }, at);
}

/** Plays several moves as one. Gives nothing unless all are legal. */
export function playRun(game: Game, moves: readonly Move[], at: number): Game | undefined {
  const steps = [game];
  for (const move of moves) {
    const next = play(steps.at(-1) ?? game, move, at);
    if (!next) return undefined;
    steps.push(next);
  }
  const end = steps.at(-1) ?? game;
  const runs = [...(end.runs ?? []), { from: game.cursor, to: end.cursor }];
  const happened = steps.slice(1).flatMap((step) => step.happened);
  return moves.length > 0 ? { ...end, runs, happened } : undefined;
}

export function autoplay(game: Game, move: Move, at: number): Game | undefined {
  return play({ ...game, assisted: true, autoplayed: true }, move, at);
}

export function undo<Kind extends Game>(game: Kind, at: number): Kind | undefined {
  if (!canUndo(game)) return undefined;
  const run = game.runs?.find(({ to }) => to === game.cursor);
  return takenBack(game, run?.from ?? game.cursor - 1, at);
}

export function startOver<Kind extends Game>(game: Kind, at: number): Kind | undefined {
  return canUndo(game) ? takenBack(game, 0, at) : undefined;
}

export function redo<Kind extends Game>(game: Kind, at: number): Kind | undefined {
  if (!canRedo(game)) return undefined;
  const run = game.runs?.find(({ from }) => from === game.cursor);
  let next = credited(redoMove(game), at);
  while (run && next.cursor < run.to && canRedo(next)) next = credited(redoMove(next), at);
  return next;
}

export function overviewOf(history: History): Overview {
  const { rules, position, setup } = history;
  const outcome = outcomeOf(history);
  return {
    description: rules.describe(position, setup),
    variant: rules.scoreTable(setup),
    finished: isFinished(history),
    ...(outcome && { outcome }),
  };
}
