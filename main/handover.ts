// A second start hands its files to the app that is running.
import { spawn } from 'node:child_process';
import { lstatSync, mkdtempSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { attempt } from 'es-toolkit';
import * as z from 'zod';
import { isFlag, LISTED_FILES, type Launch } from './launch';

/**
 * Chromium sends the whole command line and our data in one message of at most 32 KB. If the
 * running app cannot read that, it is taken for hung, and killed. Our data may take two bytes a letter.
 */
const LONGEST_MESSAGE = 16_000;
const LIST_FOLDER = join(tmpdir(), 'emberhall-files-');

const pathsSchema = z.array(z.string()).catch([]);

/** What a start was given, and what it hands on. */
export type Handed = Pick<Launch, 'paths' | 'list'>;

function writeList(paths: readonly string[]): string {
  const list = join(mkdtempSync(LIST_FOLDER), 'list.json');
  writeFileSync(list, JSON.stringify(paths));
  return list;
}

/** A list is read once. */
export function takePaths({ paths = [], list }: Partial<Handed>): string[] {
  if (!list?.startsWith(LIST_FOLDER)) return paths;
  try {
    return pathsSchema.parse(JSON.parse(readFileSync(list, 'utf8')));
  } catch {
    return paths;
  } finally {
    rmSync(list, { force: true });
    attempt(() => rmdirSync(dirname(list)));
  }
}

/**
 * If the files are too many to hand to an app that may be running, starts anew with a list of
 * them in their place. This start should then end.
 */
export function restartsWithList({ paths, words }: Launch): boolean {
  const size = Buffer.byteLength([process.cwd(), ...process.argv, ...paths].join());
  const lock = join(app.getPath('userData'), 'SingletonLock');
  if (size < LONGEST_MESSAGE || !lstatSync(lock, { throwIfNoEntry: false })) return false;
  const appFolder = app.isPackaged ? [] : [app.getAppPath()];
  const args = [...appFolder, ...words.filter(isFlag), `${LISTED_FILES}=${writeList(paths)}`];
  spawn(process.execPath, args, { detached: true, stdio: 'ignore' }).unref();
  return true;
}
