import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import {
  looksLikeBackup,
  MAX_FILES_AT_ONCE,
  withoutSpares,
  type BackupFile,
  type OpenedFiles,
  type Request,
} from '../../core/bridge';
import type { Problem, SourceFile } from '../../core/content/source';
import { looksLikeSave, MAX_SAVE_SIZE } from '../../core/game/saves/save';
import { blobName } from '../storage/disk/blob-folder';
import { PictureFolder, withPictures } from '../storage/games/picture-folder';
import { causeOf, NotRegularFileError } from '../system-error';
import { decodeFile } from './decode';
import { openedBackups } from './tickets';

type Opened = SourceFile | BackupFile | Problem;

function sorted(results: readonly Opened[]): OpenedFiles {
  return {
    backups: results.filter((result) => 'ticket' in result),
    files: results.filter((result) => 'text' in result),
    problems: results.filter((result) => 'message' in result),
  };
}

const TOO_MANY = sorted([
  { file: 'These files', message: `Open at most ${MAX_FILES_AT_ONCE} files at once.` },
]);

/** A save out of a data folder has only the names of its pictures. */
function illustrated<File extends SourceFile | Problem>(
  file: File,
  find: (name: string) => string | undefined,
): File {
  const isSave = 'text' in file && looksLikeSave(file.text);
  return isSave ? { ...file, text: withPictures(file.text, find) } : file;
}

/** The pictures of deleted games are with the others. */
function picturesBeside(path: string): (name: string) => string | undefined {
  const folders = [dirname(path), join(dirname(path), '..', 'saves')];
  return (name) => folders.map((folder) => new PictureFolder(folder).get(name)).find(Boolean);
}

export function decodeFiles({ files, pictures }: Request<'decodeFiles'>): OpenedFiles {
  if (files.length > MAX_FILES_AT_ONCE) return TOO_MANY;
  const byName = new Map(pictures.map((data) => [blobName(data), data]));
  return sorted(files.map((file) => illustrated(decodeFile(file), (name) => byName.get(name))));
}

/** Reads no further than `most` bytes and one more, whatever the path leads to. */
export function readBytes(path: string, most = MAX_SAVE_SIZE): Promise<Buffer> {
  return buffer(createReadStream(path, { end: most }));
}

function unreadable(file: string, error: unknown): Problem {
  return { file, message: `It cannot be read, because ${causeOf(error)}.` };
}

/** For the command line, where a path may well be a pipe. */
export async function readSource(path: string, name = path): Promise<SourceFile | Problem> {
  try {
    return illustrated(decodeFile({ name, bytes: await readBytes(path) }), picturesBeside(path));
  } catch (error) {
    return unreadable(name, error);
  }
}

/** Waiting on a pipe would take up one of the four threads that also do the saving. */
export async function readRegularBytes(path: string, most?: number): Promise<Buffer> {
  if (!(await stat(path)).isFile()) throw new NotRegularFileError();
  return readBytes(path, most);
}

async function openRegularFile(path: string): Promise<Opened> {
  const name = basename(path);
  try {
    if (!looksLikeBackup(await readRegularBytes(path, 1))) return await readSource(path, name);
    const ticket = randomUUID();
    openedBackups.set(ticket, path);
    return { name, ticket };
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
  const found = withoutSpares((await Promise.all(paths.map(filesAt))).flat(), (path) => path);
  if (found.length > MAX_FILES_AT_ONCE) return TOO_MANY;
  const results: Opened[] = [];
  // One at a time, since the system may allow few files to be open at once.
  for (const path of found) results.push(await openRegularFile(path));
  return sorted(results);
}
