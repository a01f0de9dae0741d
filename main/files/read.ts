import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_FILES_AT_ONCE, type OpenedFiles } from '../../core/bridge';
import type { Problem, SourceFile } from '../../core/content/source';
import { MAX_SAVE_SIZE } from '../../core/game/save';
import { causeOf } from '../system-error';
import { decodeText } from './decode';

export interface RawFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

function decodeFile({ name, bytes }: RawFile): SourceFile | Problem {
  if (bytes.length > MAX_SAVE_SIZE) {
    return {
      file: name,
      message: `The file is over ${MAX_SAVE_SIZE / 1e6} MB, too large to open.`,
    };
  }
  const text = decodeText(bytes);
  return text === undefined ? { file: name, message: 'This is not a text file.' } : { name, text };
}

function sorted(results: readonly (SourceFile | Problem)[]): OpenedFiles {
  return {
    files: results.filter((result) => 'text' in result),
    problems: results.filter((result) => 'message' in result),
  };
}

const TOO_MANY = sorted([
  { file: 'These files', message: `Open at most ${MAX_FILES_AT_ONCE} files at once.` },
]);

export function decodeFiles(files: readonly RawFile[]): OpenedFiles {
  return files.length > MAX_FILES_AT_ONCE ? TOO_MANY : sorted(files.map(decodeFile));
}

/** Reads no further than the size limit, whatever the path leads to. */
export async function readSource(path: string, name = path): Promise<SourceFile | Problem> {
  try {
    return decodeFile({
      name,
      bytes: await buffer(createReadStream(path, { end: MAX_SAVE_SIZE })),
    });
  } catch (error) {
    return { file: name, message: `It cannot be read, because ${causeOf(error)}.` };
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
  const files = (await Promise.all(paths.map(filesAt))).flat();
  if (files.length > MAX_FILES_AT_ONCE) return TOO_MANY;
  return sorted(await Promise.all(files.map((path) => readSource(path, basename(path)))));
}
