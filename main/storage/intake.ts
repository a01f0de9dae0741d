import { summaryOf, type Save, type Summary } from '../../core/game/save';
import { mergeSave, rootIdOf, type Merge } from '../../core/game/save-merge';
import type { SaveFolder } from './save-folder';
import type { SavedGames } from './saved-games';

export interface Listed {
  readonly folder: SaveFolder;
  readonly summary: Summary;
}

export interface Taken {
  readonly kind: Merge['kind'];
  readonly id: string;
  /** Where the game now is. */
  readonly folder: SaveFolder;
  readonly saved: Promise<boolean>;
}

/** Merges a batch of saves from elsewhere into the library, each seeing those before it. */
export class Intake {
  readonly #games: SavedGames;
  readonly #listed: Map<string, Listed>;
  readonly #openId: string | null;

  constructor(games: SavedGames, listed: readonly Listed[], openId: string | null) {
    this.#games = games;
    this.#listed = new Map(listed.map((item) => [item.folder.path + item.summary.id, item]));
    this.#openId = openId;
  }

  get listed(): Listed[] {
    return [...this.#listed.values()];
  }

  /** One of the player's own saves, which is the same game only as one with the same id. */
  takeOwn(save: Save, target: SaveFolder): Taken {
    const root = rootIdOf(save.id);
    return this.#take(save, target, ({ id }) => id.startsWith(root) && rootIdOf(id) === root);
  }

  /** An import earns nothing, so any game that has its moves already can stand for it. */
  takeImport(save: Save): Taken {
    return this.#take(
      save,
      this.#games.kept,
      ({ mode, seed }) => mode === save.mode && seed === save.seed,
    );
  }

  #take(incoming: Save, target: SaveFolder, isRelative: (summary: Summary) => boolean): Taken {
    const { kept, deleted } = this.#games;
    const relatives = this.listed.flatMap(({ folder, summary }) => {
      const save = isRelative(summary) && folder.peek(summary.id);
      return save ? [{ folder, save }] : [];
    });
    const { kind, save } = mergeSave(incoming, {
      relatives: relatives.map(({ save }) => save),
      isTaken: (id) => kept.fileOf(id).exists || deleted.fileOf(id).exists,
      openId: this.#openId,
    });
    const { id } = save;
    const relative = relatives.find((relative) => relative.save.id === id);
    const folder = relative?.folder ?? target;
    if (save === relative?.save) return { kind, id, folder, saved: Promise.resolve(true) };
    const file = folder.fileOf(id);
    file.acceptAsBase();
    this.#listed.set(folder.path + id, { folder, summary: summaryOf(save) });
    return { kind, id, folder, saved: file.write(JSON.stringify(save)) };
  }
}
