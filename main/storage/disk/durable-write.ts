import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { chmod, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf } from '../../system-error';

const RENAME_PAUSES_MS = [10, 30, 90, 270];

/** On Windows a virus scanner or an indexer may hold the file for a moment. */
async function patientRename(from: string, to: string): Promise<void> {
  for (const pause of process.platform === 'win32' ? RENAME_PAUSES_MS : []) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (!['EPERM', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      await delay(pause);
    }
  }
  await rename(from, to);
}

/** Makes the rename itself survive a power cut, where the system can do that. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    if (!['EINVAL', 'ENOTSUP'].includes(codeOf(error) ?? '')) throw error;
  } finally {
    await handle.close();
  }
}

export type Contents = string | Uint8Array | Iterable<string> | AsyncIterable<Uint8Array>;

interface Replacing {
  /** In a folder that is not ours, the usual name could be someone's file. */
  readonly temporary?: string;
  readonly mode?: number | undefined;
  /** Runs once the new contents are safe on the disk, just before they take the old ones' place. */
  readonly beforeRename?: () => Promise<void>;
}

/**
 * Replaces a file whole or not at all. Written here because, under a file-size limit, the
 * `atomically` and `write-file-atomic` packages both install a truncated file and report success.
 */
export async function replaceFile(
  path: string,
  contents: Contents,
  { temporary = `${path}.tmp`, mode, beforeRename }: Replacing = {},
): Promise<void> {
  try {
    // A leftover may be a second name of a good file, which opening it would empty.
    await rm(temporary, { force: true });
    await writeFile(temporary, contents, { flag: 'wx', flush: true, mode });
    // The umask may have narrowed the mode. A disk without modes refuses, which does no harm.
    if (mode !== undefined) await chmod(temporary, mode).catch(() => undefined);
    await beforeRename?.();
    await patientRename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

/** `replaceFile` in the data folder, whose subfolders are made as they are needed. */
export async function writeDurably(
  path: string,
  contents: Contents,
  replacing?: Replacing,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await replaceFile(path, contents, replacing);
}

/** For a small step that nothing may come between. */
export function writeDurablySync(path: string, text: string): void {
  const temporary = `${path}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    rmSync(temporary, { force: true });
    writeFileSync(temporary, text, { flag: 'wx', flush: true });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
