import { join } from 'node:path';
import { parseSave, summaryOf, type Save, type Summary } from '../../../core/game/saves/save';
import { picturesLeftOut } from '../../../core/game/saves/save-pictures';
import { causeOf } from '../../system-error';
import { writeDurablySync } from '../disk/durable-write';
import { filesIn, readRegularFile, SET_ASIDE, setAsidePath } from '../disk/paths';
import { PictureFolder } from './picture-folder';
import { SaveFolder } from './save-folder';
import type { DataFolder } from '../disk/stored-file';

/** The library's games and the deleted ones. */
export class SavedGames {
  readonly kept: SaveFolder;
  readonly deleted: SaveFolder;
  readonly pictures: PictureFolder;
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
    this.pictures = new PictureFolder(join(data.folder, 'saves'));
    this.kept = new SaveFolder(data, 'saves', 'catalogue.json', this.pictures);
    this.deleted = new SaveFolder(data, 'deleted', 'catalogue-deleted.json', this.pictures);
  }

  load(id: string): Save | undefined {
    return this.#withPictures(this.kept.load(id));
  }

  /** A game that may be deleted, with no mending and no notice. */
  peek(id: string): Save | undefined {
    return this.#withPictures(this.kept.peek(id) ?? this.deleted.peek(id));
  }

  async recover(id: string, cause: string): Promise<Save | undefined> {
    await this.#data.writer.flush();
    return this.kept.fileOf(id).recover(cause) && this.load(id);
  }

  /** Sets a copy of the file aside, before a mended game replaces it. Gives its last good copy. */
  preserve(id: string): string | undefined {
    const path = this.kept.pathOf(id);
    try {
      writeDurablySync(setAsidePath(this.#data.folder, path), readRegularFile(path));
      const copy = this.kept.fileOf(id).readCopy();
      return copy && this.pictures.with(copy);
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

  /** Erases the pictures that no save refers to, and that arrived before `cutOff`. */
  prunePictures(cutOff?: number): void {
    if (this.kept.hasUnwritten || this.deleted.hasUnwritten) return;
    this.pictures.prune(() => this.#pictureUsers(), cutOff);
  }

  async flush(): Promise<void> {
    await Promise.all([this.kept.flush(), this.deleted.flush(), this.#data.writer.flush()]);
  }

  *#pictureUsers(): Generator<string> {
    yield* this.kept.pictureUsers();
    yield* this.deleted.pictureUsers();
    const aside = join(this.#data.folder, SET_ASIDE);
    for (const name of filesIn(aside)) yield readRegularFile(join(aside, name));
  }

  #withPictures(save: Save | undefined): Save | undefined {
    if (!save || picturesLeftOut(save.content) === 0) return save;
    return parseSave(this.pictures.with(JSON.stringify(save)));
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
