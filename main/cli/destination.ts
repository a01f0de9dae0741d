import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { access, constants, realpath, stat, writeFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import type { SourceFile } from '../../core/content/source';
import { decodeFile } from '../files/decode';
import { readBytes } from '../files/read';
import { writeExport } from '../files/write';
import type { Contents } from '../storage/disk/durable-write';
import { stampOf } from '../storage/disk/paths';
import { cannotWrite, print, write, type Output, type Streams } from './streams';

/** A file that is in an output's way. Its text is empty if it is not text. */
interface Occupant extends SourceFile {
  readonly bytes: Buffer;
}

/** What an output would destroy, worded to follow "that would replace", or nothing if it may. */
export type Objection = (occupant: Occupant) => Promise<string | undefined> | string | undefined;

/** Enough to know a file by, where it is too large to be read. */
const BEGINNING = 4096;

async function occupantOf(path: string): Promise<Occupant | undefined> {
  const bytes = await readBytes(path);
  const [file] = [bytes, bytes.subarray(0, bytes.lastIndexOf('\n', BEGINNING) + 1)]
    .map((part) => decodeFile({ name: path, bytes: part }))
    .filter((read) => 'text' in read);
  const isBlank = bytes.length < BEGINNING && bytes.toString().trim() === '';
  return isBlank ? undefined : { name: path, text: file?.text ?? '', bytes };
}

function freeNameBeside(path: string): string {
  const extension = extname(path);
  for (let number = 2; ; number++) {
    const name = `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
    if (!existsSync(name)) return name;
  }
}

/** Where a command's output goes. A slip in the arguments must never cost the player a file. */
export class Destination {
  readonly #path: string;
  readonly #stderr: Output;
  readonly #stamp: string | undefined;
  /** A pipe or a device cannot be replaced, and is written in place. */
  readonly #isStream: boolean;
  readonly isOccupied: boolean;

  private constructor(path: string, stderr: Output, isStream: boolean, isOccupied: boolean) {
    this.#path = path;
    this.#stderr = stderr;
    this.#stamp = stampOf(path);
    this.#isStream = isStream;
    this.isOccupied = isOccupied;
  }

  /** Fails before the work and not after it. */
  static async at(path: string, objection: Objection, stderr: Output): Promise<Destination> {
    try {
      const existing = await stat(path).catch(() => undefined);
      if (existing?.isDirectory()) throw new Error('it is a folder');
      if (existing) await access(path, constants.W_OK);
      const isStream =
        existing !== undefined && (!existing.isFile() || /^\/dev\/(std|fd\/)/.test(path));
      if (!isStream) await access(dirname(existing ? await realpath(path) : path), constants.W_OK);
      const occupant = existing?.isFile() ? await occupantOf(path) : undefined;
      const loss = occupant && (await objection(occupant));
      if (loss) throw new Error(`that would replace ${loss}`);
      return new Destination(path, stderr, isStream, occupant !== undefined);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  /** Whole or not at all. If something else has written there meanwhile, both are kept. */
  async write(contents: Contents): Promise<void> {
    const stamp = stampOf(this.#path);
    const isTaken = !this.#isStream && stamp !== undefined && stamp !== this.#stamp;
    const path = isTaken ? freeNameBeside(this.#path) : this.#path;
    await (this.#isStream ? writeFile : writeExport)(path, contents).catch((error: unknown) => {
      throw cannotWrite(path, error);
    });
    if (isTaken)
      await print(
        this.#stderr,
        `${this.#path} has changed meanwhile, so ${path} was written instead.`,
      );
  }
}

export function outOption(): Option {
  return new Option('--out <file>', 'write to this file as UTF-8, in place of stdout');
}

/** Gives a way to hand over a command's result: to the file of `--out`, or else to stdout. */
export async function resultTo(
  out: string | undefined,
  objection: Objection,
  { stdout, stderr }: Streams,
): Promise<(text: string) => Promise<void>> {
  if (out === undefined) return (text) => write(stdout, text);
  const destination = await Destination.at(out, objection, stderr);
  return (text) => destination.write(text);
}

/** A piece is for editing, so a file that differs from what would be written may hold someone's work. */
export async function writePiece(
  text: string,
  out: string | undefined,
  streams: Streams,
): Promise<void> {
  const objection: Objection = (occupant) =>
    occupant.text === text ? undefined : 'a file that may hold your own work. Choose another name';
  await (
    await resultTo(out, objection, streams)
  )(text);
}
