import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DamagedError } from '../../core/game/stored';
import { causeOf, codeOf } from '../system-error';
import { lastGoodCopyOf, type Writer } from './writer';

/** What all the files of one data folder share. */
export interface DataFolder {
  readonly folder: string;
  readonly writer: Writer;
  readonly notify: (text: string) => void;
}

export interface FileKind<Value> {
  /** How a notice begins: "The best scores file". */
  readonly title: string;
  readonly parse: (text: string) => Value;
}

const SET_ASIDE = 'set-aside';

/** One JSON file with its last good copy. Reads are small and rare, so they are synchronous. */
export class StoredFile<Value> {
  readonly #data: DataFolder;
  readonly #path: string;
  readonly #kind: FileKind<Value>;
  /** A file that may be sound, but that we cannot read, must not be written over. */
  #isOffLimits = false;

  constructor(data: DataFolder, path: string, kind: FileKind<Value>) {
    this.#data = data;
    this.#path = path;
    this.#kind = kind;
  }

  get isOffLimits(): boolean {
    return this.#isOffLimits;
  }

  /** Gives nothing if there is no usable file; the player is told of anything but its absence. */
  read(): Value | undefined {
    try {
      const text = this.#data.writer.unwritten(this.#path) ?? readFileSync(this.#path, 'utf8');
      const value = this.#kind.parse(text);
      this.#isOffLimits = false;
      return value;
    } catch (error) {
      if (error instanceof DamagedError) return this.recover(error.message);
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return this.#reinstateCopy();
      this.#leaveAlone(error);
      return undefined;
    }
  }

  /** Sets the file aside, and falls back to its last good copy. */
  recover(cause: string): Value | undefined {
    const copy = lastGoodCopyOf(this.#path);
    try {
      const isCopySame = existsSync(copy) && readFileSync(copy).equals(readFileSync(this.#path));
      this.#setAside(this.#path);
      if (isCopySame) this.#setAside(copy);
    } catch (error) {
      this.#leaveAlone(error);
      return undefined;
    }
    const value = this.#reinstateCopy();
    const fallback = value ? 'Its last good copy is used instead.' : 'It has no good copy.';
    this.#data.notify(
      `${this.#kind.title} is damaged: ${cause}. ${fallback} The damaged file is kept in the "${SET_ASIDE}" folder.`,
    );
    return value;
  }

  write(text: string): Promise<boolean> {
    return this.#isOffLimits ? Promise.resolve(false) : this.#data.writer.write(this.#path, text);
  }

  #reinstateCopy(): Value | undefined {
    const copy = lastGoodCopyOf(this.#path);
    if (!existsSync(copy)) return undefined;
    try {
      const text = readFileSync(copy, 'utf8');
      const value = this.#kind.parse(text);
      void this.write(text);
      return value;
    } catch {
      try {
        this.#setAside(copy);
      } catch (error) {
        this.#leaveAlone(error);
      }
      return undefined;
    }
  }

  #setAside(path: string): void {
    const folder = join(this.#data.folder, SET_ASIDE);
    mkdirSync(folder, { recursive: true });
    let number = 1;
    while (existsSync(join(folder, `${number}-${basename(path)}`))) number++;
    renameSync(path, join(folder, `${number}-${basename(path)}`));
  }

  #leaveAlone(error: unknown): void {
    this.#isOffLimits = true;
    this.#data.notify(
      `${this.#kind.title} cannot be used, and is left untouched: ${causeOf(error)}.`,
    );
  }
}
