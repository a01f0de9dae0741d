import { copyFileSync } from 'node:fs';
import { summaryOf, type Save, type Summary } from '../../core/game/save';
import { causeOf } from '../system-error';
import { setAsidePath } from './disk';
import { SaveFolder } from './save-folder';
import type { DataFolder } from './stored-file';

/** The library's games and the deleted ones. */
export class SavedGames {
  readonly kept: SaveFolder;
  readonly deleted: SaveFolder;
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
    this.kept = new SaveFolder(data, 'saves', 'catalogue.json');
    this.deleted = new SaveFolder(data, 'deleted', 'catalogue-deleted.json');
  }

  load(id: string): Save | undefined {
    return this.kept.load(id);
  }

  async recover(id: string, cause: string): Promise<Save | undefined> {
    await this.#data.writer.flush();
    return this.kept.fileOf(id).recover(cause) && this.load(id);
  }

  /** Sets a copy of the file aside, before a mended game replaces it. Gives its last good copy. */
  preserve(id: string): string | undefined {
    const path = this.kept.pathOf(id);
    try {
      copyFileSync(path, setAsidePath(this.#data.folder, path));
      return this.kept.fileOf(id).readCopy();
    } catch (error) {
      this.#data.notify(`The damaged file could not be set aside, because ${causeOf(error)}.`);
      return undefined;
    }
  }

  save(id: string, text: string, delayMs?: number): Promise<boolean> {
    const file = this.kept.fileOf(id);
    if (file.isOffLimits) {
      this.#data.notify(
        'This game is not being saved: a file that cannot be read is in its place.',
      );
    }
    return file.write(text, delayMs);
  }

  /** The files only move to another folder, so deleting can always be undone. */
  delete(id: string): Promise<boolean> {
    return this.#change(this.kept, id, 'deleted', () => this.kept.moveTo(this.deleted, id));
  }

  async undelete(id: string): Promise<Summary | undefined> {
    if (!this.deleted.fileOf(id).exists) return undefined;
    const move = (): void => this.deleted.moveTo(this.kept, id);
    const save = (await this.#change(this.deleted, id, 'brought back', move)) && this.load(id);
    return save ? summaryOf(save) : undefined;
  }

  /** Erases a game that was deleted before. */
  erase(id: string): Promise<boolean> {
    return this.#change(this.deleted, id, 'removed', () => this.deleted.erase(id));
  }

  async flush(): Promise<void> {
    await Promise.all([this.kept.flush(), this.deleted.flush(), this.#data.writer.flush()]);
  }

  async #change(
    folder: SaveFolder,
    id: string,
    verb: string,
    change: () => void,
  ): Promise<boolean> {
    try {
      await this.#data.writer.flush();
      if (folder.fileOf(id).isUnwritten) throw new Error('it is not saved yet');
      change();
      return true;
    } catch (error) {
      this.#data.notify(`The game could not be ${verb}, because ${causeOf(error)}.`);
      return false;
    }
  }
}
