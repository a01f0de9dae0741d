// Work that can take long. The window does it in a worker, so each job takes and gives plain data.
import { unrecognised, type Loaded, type Problem, type SourceFile } from '../../content/source';
import { setUp } from '../../game/game';
import { rulesetFor } from '../../game/mode';
import { readSaveFile } from '../../game/saves/import';
import type { Phased, Setup } from '../../game/setup';
import { sumBattle, writeBattle } from '../../modes/raid/log/report';
import { findMode, modes } from '../../modes/registry';
import { present } from '../../present';
import type { Scoreboard } from '../../records/scores';
import { variationsOf, type LabelledMove, type Variation } from '../../study/lines';
import * as workshop from '../../workshop/jobs';

/** Hears what share of a job is done, from 0 to 1. */
export type Progress = (share: number) => void;

async function checkSaves(files: readonly SourceFile[], progress: Progress): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [index, file] of files.entries()) {
    const loaded = await readSaveFile(file, modes, (share) =>
      progress((index + share) / files.length),
    );
    if (!loaded.ok) problems.push(...loaded.problems);
  }
  return problems;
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
  const mode = findMode(order.modeId);
  return mode && setUp(mode, order.seed, order.options).content;
}

async function workOutFinds(saves: readonly string[]): Promise<Scoreboard> {
  const { scoresIn } = await import('../../migrations/finds-1');
  return scoresIn(saves, modes);
}

async function playOutLines(order: {
  modeId: string;
  setup: Setup;
  position: Phased;
  moves: readonly LabelledMove[];
}): Promise<Variation[]> {
  const { modeId, setup, position, moves } = order;
  const rules = rulesetFor(present(findMode(modeId)), setup.options, setup.content);
  const coach = await rules.loadCoach?.();
  return coach ? variationsOf({ rules, setup, position }, coach, moves) : [];
}

export const JOBS = {
  playOutLines,
  checkSaves,
  readContent,
  generate,
  workOutFinds,
  sumBattle,
  writeBattle,
  ...workshop,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
