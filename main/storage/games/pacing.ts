import { join } from 'node:path';
import { SAVE_VERSION, type Save } from '../../../core/game/saves/save';
import { tailOf, tailSchema, withTail, type Tail } from '../../../core/game/saves/save-tail';
import { parseStored } from '../../../core/game/saves/stored';
import type { SavedGames } from './saved-games';
import { StoredFile, type DataFolder } from '../disk/stored-file';

/** In bytes a millisecond, which is KB a second. */
const WHOLE_SAVE_RATE = 40;
/** With the write itself, this stays inside the 250 ms that a kill may cost. */
const TAIL_DELAY_MS = 125;

/**
 * Keeps autoplay from wearing the disk. The larger its save, the less often that is written, and
 * in between only its tail is, to a file of its own.
 */
export class AutoplayPacing {
  readonly #games: SavedGames;
  readonly #tail: StoredFile<Tail>;

  constructor(data: DataFolder, games: SavedGames) {
    this.#games = games;
    this.#tail = new StoredFile(data, join(data.folder, 'autoplay.json'), {
      title: 'The latest of autoplay',
      parse: (text) => parseStored(text, tailSchema, SAVE_VERSION),
    });
  }

  /** Resolves to whether the whole save is on the disk. */
  save(save: Save, text: string): Promise<boolean> {
    const isPaced = save.autoplayed && save.cursor === save.moves.length;
    if (!isPaced) return this.#games.save(save.id, text);
    void this.#tail.write(JSON.stringify(tailOf(save)), TAIL_DELAY_MS);
    return this.#games.save(save.id, text, text.length / WHOLE_SAVE_RATE);
  }

  /** After a kill, the tail may be ahead of its save. */
  catchUp(): void {
    const tail = this.#tail.peek();
    const behind = tail && this.#games.kept.peek(tail.id);
    const save = behind && withTail(behind, tail);
    if (!save) return;
    this.#games.kept.fileOf(save.id).acceptAsBase();
    void this.#games.save(save.id, JSON.stringify(save));
  }
}
