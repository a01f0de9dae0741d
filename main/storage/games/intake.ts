import type { Arrival } from '../../../core/bridge';
import { parseSave, summaryOf, type Save, type Summary } from '../../../core/game/saves/save';
import { mergeSave, rootIdOf } from '../../../core/game/saves/save-merge';
import type { SaveFolder } from './save-folder';
import type { SavedGames } from './saved-games';

export interface Listed {
  readonly folder: SaveFolder;
  readonly summary: Summary;
}

export interface Taken extends Arrival {
  /** Where the game now is. */
  readonly folder: SaveFolder;
  readonly saved: Promise<boolean>;
}

const ALREADY_SAVED = Promise.resolve(true);

/** Merges a batch of saves from elsewhere into the library, each seeing those before it. */
export class Intake {
  readonly #games: SavedGames;
  /** By the id that a game's forks share. */
  readonly #families = new Map<string, Listed[]>();
  readonly #openId: string | null;

  constructor(games: SavedGames, listed: readonly Listed[], openId: string | null) {
    this.#games = games;
    this.#openId = openId;
    for (const item of listed) this.#list(item);
  }

  get listed(): Listed[] {
    return [...this.#families.values()].flat();
  }

  /** One of the player's own saves, which is the same game only as one with the same id. */
  takeOwn(save: Save, target: SaveFolder, isUnwanted?: (save: Save) => boolean): Taken {
    return this.#take(save, target, this.#families.get(rootIdOf(save.id)) ?? [], isUnwanted);
  }

  /** An import earns nothing, so any game that has its moves already can stand for it. */
  takeImport(save: Save): Taken {
    const alike = this.listed.filter(
      ({ summary }) => summary.mode === save.mode && summary.seed === save.seed,
    );
    return this.#take(save, this.#games.kept, alike);
  }

  #take(
    incoming: Save,
    target: SaveFolder,
    candidates: readonly Listed[],
    isUnwanted?: (save: Save) => boolean,
  ): Taken {
    const { kept, deleted } = this.#games;
    const relatives = candidates.flatMap(({ folder, summary }) => {
      const save = folder.peek(summary.id);
      return save ? [{ folder, save: this.#packed(save) }] : [];
    });
    const { kind, save } = mergeSave(this.#packed(incoming), {
      relatives: relatives.map(({ save }) => save),
      isTaken: (id) => kept.fileOf(id).exists || deleted.fileOf(id).exists,
      openId: this.#openId,
    });
    const { id } = save;
    if (kind === 'added' && isUnwanted?.(save)) {
      return { kind: 'removed', id, folder: target, saved: ALREADY_SAVED };
    }
    const relative = relatives.find((relative) => relative.save.id === id);
    const folder = relative?.folder ?? target;
    if (save === relative?.save) return { kind, id, folder, saved: ALREADY_SAVED };
    this.#list({ folder, summary: summaryOf(save) });
    return { kind, id, folder, saved: folder.put(save) };
  }

  /** Two saves are then alike whether or not their pictures could be read, and each mends the other's. */
  #packed(save: Save): Save {
    const hasPictures = Object.hasOwn(save.content ?? {}, 'pictures');
    return hasPictures ? parseSave(this.#games.pictures.without(JSON.stringify(save))) : save;
  }

  #list(item: Listed): void {
    const root = rootIdOf(item.summary.id);
    const others = this.#families
      .get(root)
      ?.filter(({ folder, summary }) => folder !== item.folder || summary.id !== item.summary.id);
    this.#families.set(root, [...(others ?? []), item]);
  }
}
