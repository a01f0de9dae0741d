import { openChart, stepChart } from './chart';
import { rulesetFor, type Mode } from './mode';
import type { Ruleset } from './ruleset';
import type { Move, Phased, Setup, Step } from './setup';
import { wordedLines } from './situation';
import { recentStory, type Passage } from './story';

/** One string where each move is a character, and otherwise a list. */
type Moves = string | readonly Move[];

interface Checkpoint<Position> {
  readonly at: number;
  readonly position: Position;
}

/** A game's moves, and the position after the first `cursor` of them. */
export interface History<
  Options = unknown,
  Content = unknown,
  Position extends Phased = Phased,
  Happening = unknown,
> {
  readonly mode: Mode;
  /** Chosen when the game begins or is opened, and never asked about again. */
  readonly rules: Ruleset<Options, Content, Position, Happening>;
  readonly setup: Setup<Options, Content>;
  readonly moves: Moves;
  readonly cursor: number;
  readonly position: Position;
  /** In order, and none beyond the cursor. */
  readonly checkpoints: readonly Checkpoint<Position>[];
  readonly story: readonly Passage[];
  /** What the move just played did, for motion and sound. Empty after an undo or a load. */
  readonly happened: readonly Happening[];
}

const CHECKPOINT_SPACING = 16;
/** After an undo, at least this many moves stay told. */
const TOLD_MOVES = 8;

/** Checkpoints lie close together near the cursor and ever further apart behind it. */
function thinned<Position>(
  checkpoints: readonly Checkpoint<Position>[],
  cursor: number,
): Checkpoint<Position>[] {
  return checkpoints.filter(({ at }) => {
    const largestPowerOfTwoInIt = at & -at;
    return cursor - at < 3 * largestPowerOfTwoInIt;
  });
}

function passageOf({ rules, setup }: History, at: number, step: Step<Phased, unknown>): Passage {
  const lines =
    rules.narrateMove?.(step.happened, setup) ??
    step.happened.flatMap((happening) => rules.narrate(happening, setup));
  return { at, lines: wordedLines(lines, setup) };
}

export function beginHistory(
  mode: Mode,
  setup: Setup,
  rules = rulesetFor(mode, setup.options, setup.content),
): History {
  const step = openChart(rules, setup);
  const moves = mode.oneCharacterMoves ? '' : [];
  const untold = { mode, rules, setup, moves, cursor: 0, checkpoints: [], story: [], ...step };
  return { ...untold, story: [passageOf(untold, 0, step)] };
}

function advance<Kind extends History>(history: Kind, move: Move): Kind | undefined {
  const step = stepChart(history.rules, history.setup, history.position, move);
  if (!step) return undefined;
  const cursor = history.cursor + 1;
  const checkpoints =
    cursor % CHECKPOINT_SPACING === 0
      ? thinned([...history.checkpoints, { at: cursor, position: step.position }], cursor)
      : history.checkpoints;
  const story = recentStory([...history.story, passageOf(history, cursor, step)]);
  const setup = history.rules.withParts?.(step.position, history.setup) ?? history.setup;
  return { ...history, ...step, setup, cursor, checkpoints, story };
}

/** Plays a move, in place of any that were undone. Gives nothing if it is not legal. */
export function playMove<Kind extends History>(history: Kind, move: Move): Kind | undefined {
  const next = advance(history, move);
  return next && { ...next, moves: history.moves.slice(0, history.cursor).concat(move) };
}

export function canUndo(history: History): boolean {
  return history.cursor > 0;
}

export function canRedo(history: History): boolean {
  return history.cursor < history.moves.length;
}

export class ReplayError extends Error {
  constructor(moveNumber: number) {
    super(`Move ${moveNumber} is not legal where it stands.`);
  }
}

export function redoMove<Kind extends History>(history: Kind): Kind {
  const move = history.moves[history.cursor];
  const next = move === undefined ? undefined : advance(history, move);
  if (!next) throw new ReplayError(history.cursor + 1);
  return next;
}

/** The latest stored point at or before `at`. */
function pointBefore<Kind extends History>(history: Kind, at: number): Kind {
  const checkpoints = history.checkpoints.filter((checkpoint) => checkpoint.at <= at);
  const nearest = checkpoints.at(-1);
  return nearest
    ? { ...history, checkpoints, cursor: nearest.at, position: nearest.position, story: [] }
    : {
        ...history,
        ...beginHistory(history.mode, history.setup, history.rules),
        moves: history.moves,
      };
}

/** Moves the cursor to any point of the game, replaying from the nearest checkpoint. */
export function seek<Kind extends History>(history: Kind, cursor: number): Kind {
  const kept = history.story.filter(({ at }) => at <= cursor);
  const isTold = kept.length >= TOLD_MOVES || kept[0]?.at === 0;
  const goesBack = cursor < history.cursor;
  let point = goesBack ? pointBefore(history, isTold ? cursor : cursor - TOLD_MOVES) : history;
  while (point.cursor < cursor) point = redoMove(point);
  return { ...point, story: goesBack && isTold ? kept : point.story, happened: [] };
}

/** Every point from `from` to `to` moves, each with what happened there and its passage last. */
export function* replay<Kind extends History>(
  history: Kind,
  from = 0,
  to = history.cursor,
): Generator<Kind> {
  for (let point = pointBefore(history, from - 1); ; point = redoMove(point)) {
    if (point.cursor >= from) yield point;
    if (point.cursor >= to) return;
  }
}

/** The passages from move `from` to move `to`, rebuilt. */
export function retell(history: History, from: number, to: number): Passage[] {
  return Array.from(replay(history, from, to), ({ story }) => story.slice(-1)).flat();
}
