// Why the app cannot go on at all, worded for the player.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from './system-error';

export interface Failure {
  readonly message: string;
  readonly detail: string;
}

/** Tries a real write, since permissions alone do not show a full or a read-only disk. */
export function dataFolderFailure(folder: string): Failure | undefined {
  const probe = join(folder, `probe-${process.pid}.tmp`);
  try {
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(probe, 'probe');
    } finally {
      rmSync(probe, { force: true });
    }
    return undefined;
  } catch (error) {
    return {
      message: `Emberhall cannot write to its data folder, because ${causeOf(error)}.`,
      detail: `The folder is ${folder}, and nothing in it was changed. Make it writable, or choose another with --user-data-dir=FOLDER.`,
    };
  }
}

const CRASH_CAUSES: Partial<Record<string, string>> = {
  oom: 'it ran out of memory',
  killed: 'the system ended it',
  'launch-failed': 'it could not be started',
  'integrity-failure': "the app's files have been altered",
};

/** `reason` is Electron's. */
export function crashFailure(reason: string, savingFailure: string | null): Failure {
  const cause = CRASH_CAUSES[reason] ?? `the system reported "${reason}"`;
  const games = savingFailure
    ? `Your latest moves could not be saved, because ${savingFailure}.`
    : 'Your games are saved.';
  return {
    message: `Emberhall has to close: its window keeps crashing. The last time, ${cause}.`,
    detail: `${games} It will next start in the hall. If it crashes there too, try starting it with --disable-gpu.`,
  };
}
