import { existsSync, renameSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isIntact, isOffered, keyOf, withEditions } from '../../core/records/shelf';
import type { Edition, Shelf } from '../../core/records/shelf';
import { causeOf } from '../system-error';
import { writeDurably } from './disk/durable-write';
import { readRegularFile, setAsidePath } from './disk/paths';
import type { DataFolder } from './disk/stored-file';
import type { StoredValue } from './disk/stored-value';

/** A file that is as it was shelved beats one that was damaged or edited, which beats none. */
function healthOf(edition: Edition, text: string | undefined): number {
  return text === undefined ? 0 : isIntact(edition, text) ? 2 : 1;
}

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

  /** Tells nothing. */
  peek(file: string): string | undefined {
    try {
      return readRegularFile(this.#pathOf(file));
    } catch {
      return undefined;
    }
  }

  /** Resolves to the shelf as it then is. */
  async shelve(edition: Edition, text?: string): Promise<Shelf> {
    await this.merge(edition, text).catch((error: unknown) => {
      this.#data.notify(
        `"${edition.title}" could not be kept among your games: ${causeOf(error)}.`,
      );
    });
    return this.#shelf.value;
  }

  /**
   * Joins an edition to the shelf's own. Of their two files the healthier stays, and of equals the
   * later wording. A file is written before the shelf names it, and the other goes only after that.
   */
  async merge(incoming: Edition, text?: string): Promise<void> {
    const own = this.#shelf.value.editions.find((each) => keyOf(each) === keyOf(incoming));
    const ownText = own && this.peek(own.file);
    const onDisk = this.peek(incoming.file);
    const isTextBetter = healthOf(incoming, text) > healthOf(incoming, onDisk);
    const health = healthOf(incoming, isTextBetter ? text : onDisk);
    if (!own && health === 0 && isOffered(incoming)) return;

    const lead = health - (own ? healthOf(own, ownText) : 0);
    const healthier = lead > 0 ? incoming : lead < 0 ? own : undefined;
    const shelf = withEditions(this.#shelf.value, [incoming], healthier);
    const joined = shelf.editions.find((each) => keyOf(each) === keyOf(incoming));
    if (text !== undefined && isTextBetter && joined?.file === incoming.file && isOffered(joined)) {
      await this.#write(incoming.file, text);
    }
    const isOnDisk = await this.#shelf.setIfOther(shelf);
    if (isOnDisk && own && own.file !== joined?.file) await this.#discard(own, shelf.editions);
  }

  /** Done at the launch, so that until then a removal can be undone. */
  async eraseRemoved(): Promise<void> {
    for (const edition of this.#shelf.value.editions.filter((each) => !isOffered(each))) {
      await this.#discard(edition, this.#shelf.value.editions.filter(isOffered));
    }
  }

  async #write(file: string, text: string): Promise<void> {
    const path = this.#pathOf(file);
    await writeDurably(path, text, {
      beforeRename: () => {
        if (existsSync(path)) this.#setAside(path);
        return Promise.resolve();
      },
    });
  }

  /** Unless it is still wanted. One that was edited by hand may be the only copy of that work. */
  async #discard(edition: Edition, wanted: readonly Edition[]): Promise<void> {
    const path = this.#pathOf(edition.file);
    const text = this.peek(edition.file);
    if (text === undefined || wanted.some(({ file }) => file === edition.file)) return;
    try {
      if (isIntact(edition, text)) await rm(path);
      else this.#setAside(path);
    } catch {
      // It only takes up room.
    }
  }

  #setAside(path: string): void {
    renameSync(path, setAsidePath(this.#data.folder, path));
  }

  #pathOf(file: string): string {
    return join(this.#data.folder, 'content', file);
  }
}
