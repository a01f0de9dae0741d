import { existsSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isOffered, withEditions, type Edition, type Shelf } from '../../core/records/shelf';
import { causeOf } from '../system-error';
import { readRegularFile, setAsidePath } from './disk';
import { writeDurably } from './durable-write';
import type { DataFolder } from './stored-file';
import type { StoredValue } from './stored-value';

/** The files of the editions on the shelf. Each is named after its text. */
export class ContentFolder {
  readonly #data: DataFolder;
  readonly #shelf: StoredValue<Shelf>;

  constructor(data: DataFolder, shelf: StoredValue<Shelf>) {
    this.#data = data;
    this.#shelf = shelf;
  }

  read(file: string): string | null {
    try {
      return readRegularFile(this.#pathOf(file));
    } catch (error) {
      this.#data.notify(`"${file}" cannot be read from the content folder: ${causeOf(error)}.`);
      return null;
    }
  }

  /** By file name. */
  texts(): Record<string, string> {
    const files = this.#shelf.value.editions.filter(isOffered).map(({ file }) => file);
    const texts = files.map((file) => [file, this.read(file)] as const);
    return Object.fromEntries(texts.filter((pair): pair is [string, string] => pair[1] !== null));
  }

  /** Files are written before the shelf names them, and a reworded one goes only after that. */
  async shelve(editions: readonly Edition[], texts: Record<string, string>): Promise<Shelf> {
    const sound: Edition[] = [];
    for (const edition of editions) {
      if (await this.#write(edition, texts[edition.file])) sound.push(edition);
    }
    const known = [...this.#shelf.value.editions, ...sound];
    if (await this.#shelf.setIfOther(withEditions(this.#shelf.value, sound))) {
      await this.#eraseAllBut(this.#shelf.value.editions, known);
    }
    return this.#shelf.value;
  }

  /** Done at the launch, so that until then a removal can be undone. */
  eraseRemoved(): Promise<void> {
    const { editions } = this.#shelf.value;
    return this.#eraseAllBut(editions.filter(isOffered), editions);
  }

  async #write({ file, title }: Edition, text: string | undefined): Promise<boolean> {
    const path = this.#pathOf(file);
    try {
      if (text === undefined) return true;
      if (existsSync(path)) {
        if (readRegularFile(path) === text) return true;
        // It has been damaged, or edited by hand.
        renameSync(path, setAsidePath(this.#data.folder, path));
      }
      await writeDurably(path, text);
      return true;
    } catch (error) {
      this.#data.notify(`"${title}" could not be kept among your games: ${causeOf(error)}.`);
      return false;
    }
  }

  async #eraseAllBut(wanted: readonly Edition[], all: readonly Edition[]): Promise<void> {
    const kept = new Set(wanted.map(({ file }) => file));
    for (const { file } of all) {
      if (!kept.has(file)) await rm(this.#pathOf(file)).catch(() => undefined);
    }
  }

  #pathOf(file: string): string {
    return join(this.#data.folder, 'content', file);
  }
}
