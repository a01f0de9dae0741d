import { randomUUID } from 'node:crypto';
import { access, constants, readlink, realpath, stat } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { replaceFile, type Contents } from '../storage/disk/durable-write';
import { codeOf, NotRegularFileError } from '../system-error';

const KINDS: Partial<Record<string, string>> = {
  emberhall: 'Emberhall game',
  'emberhall-backup': 'Emberhall backup',
};

/** With these, the system's save dialog gives a typed name its extension. */
export function filtersFor(name: string): { name: string; extensions: string[] }[] {
  const extension = extname(name).slice(1);
  const own = {
    name: KINDS[extension] ?? `${extension.toUpperCase()} file`,
    extensions: [extension],
  };
  return [...(extension ? [own] : []), { name: 'All files', extensions: ['*'] }];
}

/** Where a link leads, even if nothing is there yet. */
async function targetOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? path : targetOf(resolve(dirname(path), link));
  }
}

/**
 * Writes where the player chose, through a link and with the old file's mode. It makes no folder
 * and touches no neighbour, and if it fails the old file is as it was.
 */
export async function writeExport(path: string, contents: Contents): Promise<void> {
  const target = await targetOf(path);
  const old = await stat(target).catch(() => undefined);
  if (old && !old.isFile() && !old.isDirectory()) throw new NotRegularFileError();
  if (old) await access(target, constants.W_OK);
  const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
  await replaceFile(target, contents, { temporary, mode: old?.mode });
}
