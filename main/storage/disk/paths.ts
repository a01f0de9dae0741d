// Small synchronous steps on the data folder, which nothing can come between.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, NotRegularFileError } from '../../system-error';

export const SET_ASIDE = 'set-aside';

export function lastGoodCopyOf(path: string): string {
  return `${path}.bak`;
}

/** Reading a named pipe would wait for ever. */
export function readRegularFile(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile() && !stats.isDirectory()) throw new NotRegularFileError();
  return readFileSync(path, 'utf8');
}

/** Changes whenever the file does. Nothing if there is no file. */
export function stampOf(path: string): string | undefined {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size}@${mtimeMs}`;
  } catch {
    return undefined;
  }
}

function firstFree(pathFor: (number: number) => string): string {
  let number = 1;
  while (existsSync(pathFor(number)) || existsSync(lastGoodCopyOf(pathFor(number)))) number++;
  return pathFor(number);
}

/** A free place for this file among those that are set aside. */
export function setAsidePath(dataFolder: string, path: string): string {
  mkdirSync(join(dataFolder, SET_ASIDE), { recursive: true });
  return firstFree((number) => join(dataFolder, SET_ASIDE, `${number}-${basename(path)}`));
}

/** A free name beside a save, like those that sync services give to their copies. */
export function conflictPath(path: string): string {
  return firstFree((number) => join(dirname(path), `${basename(path, '.json')} (${number}).json`));
}

/** The files directly inside a folder, which need not exist. */
export function filesIn(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return [];
    throw error;
  }
}
