import { chmod, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf } from '../system-error';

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

/**
 * Replaces a file whole or not at all. Written here because, under a file-size limit, the
 * `atomically` and `write-file-atomic` packages both install a truncated file and report success.
 */
export async function writeDurably(path: string, contents: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await replaceFile(path, contents, `${path}.tmp`);
}

/** `writeDurably` for a folder that is not ours, where the caller must choose the temporary name. */
export async function replaceFile(
  path: string,
  contents: string | Uint8Array,
  temporary: string,
  mode?: number,
): Promise<void> {
  try {
    await writeFile(temporary, contents, { flush: true, mode });
    // The umask may have narrowed the mode. A disk without modes refuses, which does no harm.
    if (mode !== undefined) await chmod(temporary, mode).catch(() => undefined);
    await patientRename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}
