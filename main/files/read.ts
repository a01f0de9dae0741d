import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  MAX_FILES_AT_ONCE,
  withoutSpares,
  type OpenedFiles,
  type RawFile,
} from '../../core/bridge';
import type { Problem, SourceFile } from '../../core/content/source';
import { MAX_SAVE_SIZE } from '../../core/game/save';
import { checkBackup, looksLikeBackup } from '../storage/backup';
import { causeOf, NotRegularFileError } from '../system-error';
import { decodeText } from './decode';

const NOT_TEXT =
  'This is not a text file. From a word processor, save it as plain text, and from a spreadsheet, as CSV.';

export function decodeFile({ name, bytes }: RawFile): SourceFile | Problem {
  if (bytes.length > MAX_SAVE_SIZE) {
    return {
      file: name,
      message: `The file is over ${MAX_SAVE_SIZE / 1e6} MB, too large to open.`,
    };
  }
  const decoded = decodeText(bytes);
  const isPlain = decoded && !decoded.text.startsWith('{\\rtf');
  return isPlain ? { name, ...decoded } : { file: name, message: NOT_TEXT };
}

type Opened = SourceFile | RawFile | Problem;

async function openFile(file: RawFile): Promise<Opened> {
  return looksLikeBackup(file) ? checkBackup(file) : decodeFile(file);
}

function sorted(results: readonly Opened[]): OpenedFiles {
  return {
    backups: results.filter((result) => 'bytes' in result),
    files: results.filter((result) => 'text' in result),
    problems: results.filter((result) => 'message' in result),
  };
}

const TOO_MANY = sorted([
  { file: 'These files', message: `Open at most ${MAX_FILES_AT_ONCE} files at once.` },
]);

/** One at a time, since the system may allow few files to be open at once. */
async function openInTurn<File>(
  files: readonly File[],
  open: (file: File) => Promise<Opened>,
): Promise<OpenedFiles> {
  if (files.length > MAX_FILES_AT_ONCE) return TOO_MANY;
  const results: Opened[] = [];
  for (const file of files) results.push(await open(file));
  return sorted(results);
}

export function decodeFiles(files: readonly RawFile[]): Promise<OpenedFiles> {
  return openInTurn(files, openFile);
}

/** Reads no further than the size limit, whatever the path leads to. */
function readBytes(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: MAX_SAVE_SIZE }));
}

function unreadable(file: string, error: unknown): Problem {
  return { file, message: `It cannot be read, because ${causeOf(error)}.` };
}

/** For the command line, where a path may well be a pipe. */
export async function readSource(path: string, name = path): Promise<SourceFile | Problem> {
  try {
    return decodeFile({ name, bytes: await readBytes(path) });
  } catch (error) {
    return unreadable(name, error);
  }
}

/** Waiting on a pipe would take up one of the four threads that also do the saving. */
export async function readRegularBytes(path: string): Promise<Buffer> {
  if (!(await stat(path)).isFile()) throw new NotRegularFileError();
  return readBytes(path);
}

async function openRegularFile(path: string): Promise<Opened> {
  const name = basename(path);
  try {
    return await openFile({ name, bytes: await readRegularBytes(path) });
  } catch (error) {
    return unreadable(name, error);
  }
}

async function filesAt(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const entries = await readdir(path, { withFileTypes: true });
    const visible = entries.filter((entry) => entry.isFile() && !entry.name.startsWith('.'));
    return visible.map(({ name }) => join(path, name));
  } catch {
    // Reading it will name the cause.
    return [path];
  }
}

/** Files, and the files directly inside folders, under their bare names. */
export async function readForWindow(paths: readonly string[]): Promise<OpenedFiles> {
  const found = (await Promise.all(paths.map(filesAt))).flat();
  return openInTurn(
    withoutSpares(found, (path) => path),
    openRegularFile,
  );
}
