// Work that can take long. The window does it in a worker, so each job takes and gives plain data.
import { unrecognised, type Loaded, type Problem, type SourceFile } from '../content/source';
import { readSaveFile } from '../game/import';
import { sumBattle, writeBattle } from '../modes/raid/log/report';
import { restore, toSummary } from '../game/restore';
import { parseSave, type Summary } from '../game/save';
import { isRefusal } from '../game/stored';
import { findMode, modes } from '../modes/registry';
import * as workshop from '../workshop/jobs';
import { foldScores } from '../records/fold';
import { NO_SCORES, type Scoreboard } from '../records/scores';

/** Hears what share of a job is done, from 0 to 1. */
export type Progress = (share: number) => void;

function checkSaves(files: readonly SourceFile[], progress: Progress): readonly Problem[] {
  return files.flatMap((file, index) => {
    const loaded = readSaveFile(file, modes, (share) => progress((index + share) / files.length));
    return loaded.ok ? [] : loaded.problems;
  });
}

type ContentRead =
  | { readonly modeId: string; readonly loaded: Loaded<unknown> }
  | { readonly problems: readonly Problem[] };

function readContent(files: readonly SourceFile[]): ContentRead {
  const mode = modes.find(({ format }) => files.some((file) => format?.recognises(file)));
  return mode?.format
    ? { modeId: mode.id, loaded: mode.format.load(files) }
    : { problems: files.map(unrecognised) };
}

function generate(order: { modeId: string; options: unknown; seed: string }): unknown {
  return findMode(order.modeId)?.builtInContent(order.options, order.seed);
}

/** An import has earned nothing, and autoplay finds nothing. */
function withFinds(text: string): Summary[] {
  try {
    const game = restore(parseSave(text), modes);
    if (game.autoplayed || Object.keys(game.merit).length === 0) return [];
    const finds = game.mode.finds?.(game.position, game.setup);
    return [toSummary({ ...game, merit: { ...game.merit, finds } })];
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

function recall(saves: readonly string[]): Scoreboard {
  return { ...NO_SCORES, discoveries: foldScores(NO_SCORES, saves.flatMap(withFinds)).discoveries };
}

export const JOBS = {
  checkSaves,
  readContent,
  generate,
  recall,
  sumBattle,
  writeBattle,
  ...workshop,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
