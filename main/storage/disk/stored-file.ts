import { existsSync, renameSync } from 'node:fs';
import { link, rename, rm } from 'node:fs/promises';
import { DamagedError } from '../../../core/game/saves/stored';
import { causeOf, codeOf } from '../../system-error';
import {
  conflictPath,
  lastGoodCopyOf,
  readRegularFile,
  SET_ASIDE,
  setAsidePath,
  stampOf,
} from './paths';
import { writeDurably, writeDurablySync } from './durable-write';
import type { Writable, Writer } from './writer';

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
  /** What is written in place of a text. `parse` takes either. */
  readonly pack?: (text: string) => string;
  /** A version that someone else put in its place is renamed, and never written over. */
  readonly keepsConflicts?: true;
}

/** One JSON file with its last good copy. Reads are small and rare, so they are synchronous. */
export class StoredFile<Value> implements Writable {
  readonly #data: DataFolder;
  readonly #path: string;
  readonly #copy: string;
  readonly #kind: FileKind<Value>;
  /** A file that may be sound, but that we cannot read, must not be written over. */
  #isOffLimits = false;
  #unwritten?: string;
  /** The stamp of the version that the next write is meant to replace. */
  #replaces?: string;
  /** The stamp of the last version that was read or written whole. Only that may become the copy. */
  #sound?: string;

  constructor(data: DataFolder, path: string, kind: FileKind<Value>) {
    this.#data = data;
    this.#path = path;
    this.#copy = lastGoodCopyOf(path);
    this.#kind = kind;
  }

  get isOffLimits(): boolean {
    return this.#isOffLimits;
  }

  get isUnwritten(): boolean {
    return this.#unwritten !== undefined;
  }

  get isAsWeLeftIt(): boolean {
    return this.isUnwritten || this.#isOurs();
  }

  get exists(): boolean {
    return this.isUnwritten || existsSync(this.#path) || existsSync(this.#copy);
  }

  /** Gives nothing if there is no usable file; the player is told of anything but its absence. */
  read(): Value | undefined {
    try {
      const value = this.#parse();
      this.#isOffLimits = false;
      return value;
    } catch (error) {
      if (error instanceof DamagedError) return this.recover(error.message);
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return this.#reinstateCopy();
      this.#leaveAlone(error);
      return undefined;
    }
  }

  /** Mends nothing and tells nothing, as suits a file that may still be arriving. */
  peek(): Value | undefined {
    try {
      return this.#parse();
    } catch {
      return undefined;
    }
  }

  /** Says that what is written next follows from the version now on the disk. */
  acceptAsBase(): void {
    if (!this.isUnwritten) this.#replaces = stampOf(this.#path);
  }

  /** Sets the file aside, and falls back to its last good copy. */
  recover(cause: string): Value | undefined {
    try {
      const isCopySame = this.readCopy() === readRegularFile(this.#path);
      this.#setAside(this.#path);
      if (isCopySame) this.#setAside(this.#copy);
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

  readCopy(): string | undefined {
    return existsSync(this.#copy) ? readRegularFile(this.#copy) : undefined;
  }

  write(text: string, delayMs?: number): Promise<boolean> {
    if (this.#isOffLimits) return Promise.resolve(false);
    this.#unwritten = text;
    return this.#data.writer.write(this, delayMs);
  }

  async writeOut(): Promise<void> {
    const text = this.#unwritten;
    if (text === undefined) return;
    if (this.#kind.keepsConflicts) this.#moveConflictAway();
    await writeDurably(this.#path, this.#kind.pack?.(text) ?? text, {
      beforeRename: () => this.#keepAsCopy(),
    });
    this.#sound = this.#replaces = stampOf(this.#path);
    if (this.#unwritten === text) this.#unwritten = undefined;
  }

  async refreshCopy(): Promise<void> {
    try {
      if (!this.#isOurs()) return;
      await writeDurably(this.#copy, readRegularFile(this.#path));
    } catch {
      // The file itself is safe, and the older copy stays.
    }
  }

  #parse(): Value {
    if (this.#unwritten !== undefined) return this.#kind.parse(this.#unwritten);
    const stamp = stampOf(this.#path);
    const value = this.#kind.parse(readRegularFile(this.#path));
    this.#sound = stamp;
    return value;
  }

  #isOurs(): boolean {
    return this.#replaces !== undefined && stampOf(this.#path) === this.#replaces;
  }

  #moveConflictAway(): void {
    if (this.#isOurs()) return;
    const candidates = this.#replaces ? [this.#path] : [this.#path, this.#copy];
    const stranger = candidates.find((path) => existsSync(path));
    if (stranger) renameSync(stranger, conflictPath(this.#path));
  }

  /** The version about to be replaced becomes the copy by a second name, which writes no bytes. */
  async #keepAsCopy(): Promise<void> {
    if (this.#sound === undefined || stampOf(this.#path) !== this.#sound) return;
    const temporary = `${this.#copy}.tmp`;
    try {
      await rm(temporary, { force: true });
      await link(this.#path, temporary);
      await rename(temporary, this.#copy);
    } catch {
      // The disk is full, or has no hard links. `refreshCopy` then makes the copy.
    }
  }

  #reinstateCopy(): Value | undefined {
    try {
      const text = this.readCopy();
      if (text === undefined) return undefined;
      const value = this.#kind.parse(text);
      this.#restore(text);
      return value;
    } catch (error) {
      try {
        if (!(error instanceof DamagedError)) throw error;
        this.#setAside(this.#copy);
      } catch (cause) {
        this.#leaveAlone(cause);
      }
      return undefined;
    }
  }

  #restore(text: string): void {
    try {
      writeDurablySync(this.#path, text);
    } catch {
      // On a full disk the copy goes on serving, and the next write reports the failure.
    }
  }

  #setAside(path: string): void {
    renameSync(path, setAsidePath(this.#data.folder, path));
  }

  #leaveAlone(error: unknown): void {
    this.#isOffLimits = true;
    this.#data.notify(
      `${this.#kind.title} cannot be used, and is left untouched: ${causeOf(error)}.`,
    );
  }
}
