import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  gameIdSchema,
  parseSave,
  summaryOf,
  type Save,
  type Summary,
} from '../../../core/game/saves/save';
import { rootIdOf } from '../../../core/game/saves/save-merge';
import { causeOf, codeOf } from '../../system-error';
import { Catalogue } from './catalogue';
import {
  conflictPath,
  filesIn,
  lastGoodCopyOf,
  readRegularFile,
  setAsidePath,
  stampOf,
} from '../disk/paths';
import type { PictureFolder } from './picture-folder';
import { StoredFile, type DataFolder } from '../disk/stored-file';

/** A save under a name that is not its id: a sync service's copy, or one made by hand. */
export interface Stray {
  readonly name: string;
  readonly save: Save;
}

export interface Found {
  readonly games: Summary[];
  readonly strays: Stray[];
  /** The names of the files that could not be read. */
  readonly unreadable: string[];
}

const SAVE_NAME = /^([^.].*\.(?:json|emberhall))(?:\.bak)?$/;

const isId = (name: string): boolean => gameIdSchema.safeParse(name).success;
const withCopy = (path: string): string[] => [path, lastGoodCopyOf(path)];

/**
 * A folder of saves: one file each, named by the game's id, with its last good copy beside it.
 * The saves that it gives refer to their pictures.
 */
export class SaveFolder {
  readonly path: string;
  readonly #data: DataFolder;
  readonly #catalogue: Catalogue;
  readonly #pictures: PictureFolder;
  readonly #files = new Map<string, StoredFile<Save>>();

  constructor(data: DataFolder, name: string, catalogueName: string, pictures: PictureFolder) {
    this.path = join(data.folder, name);
    this.#data = data;
    this.#pictures = pictures;
    this.#catalogue = new Catalogue(join(data.folder, catalogueName));
  }

  get hasUnwritten(): boolean {
    return [...this.#files.values()].some((file) => file.isUnwritten);
  }

  fileOf(id: string): StoredFile<Save> {
    const file =
      this.#files.get(id) ??
      new StoredFile(this.#data, this.pathOf(id), {
        title: `The saved game ${id}`,
        parse: parseSave,
        pack: (text) => this.#pictures.without(text),
        keepsConflicts: true,
      });
    this.#files.set(id, file);
    return file;
  }

  pathOf(id: string): string {
    return join(this.path, `${gameIdSchema.parse(id)}.json`);
  }

  /** The file's name decides the id, so that a copy never writes over its original. */
  load(id: string): Save | undefined {
    const file = this.fileOf(id);
    const save = file.read();
    file.acceptAsBase();
    return save && { ...save, id };
  }

  peek(id: string): Save | undefined {
    const save = this.fileOf(id).peek();
    return save && { ...save, id };
  }

  /** With `mend`, damaged files are recovered. Without, they are passed over: they may be arriving. */
  list(mend: boolean): Found {
    const found: Found = { games: [], strays: [], unreadable: [] };
    for (const name of this.#names(found)) {
      const id = name.replace(/\.json$/, '');
      const stamp = this.#stampOf(id, name);
      const known = this.#catalogue.find(id, stamp);
      const save = known ? undefined : this.#read(name, id, mend);
      if (known) found.games.push(known.summary);
      else if (!save) found.unreadable.push(name);
      else if (isId(id) && rootIdOf(save.id) === rootIdOf(id)) {
        found.games.push(summaryOf({ ...save, id }));
        if (stamp) this.#catalogue.add({ ...save, id }, stamp);
      } else found.strays.push({ name, save });
    }
    if (mend) void this.#catalogue.store(new Set(found.games.map(({ id }) => id)));
    return found;
  }

  /** Puts a save from elsewhere in place of whatever has its id. Resolves to whether it is on the disk. */
  async put(save: Save): Promise<boolean> {
    const file = this.fileOf(save.id);
    const text = this.#pictures.without(JSON.stringify(save));
    file.acceptAsBase();
    const isSaved = await file.write(text);
    // Spares reading every game of a large backup once more to list it.
    const stamp = this.#stampOf(save.id);
    if (isSaved && stamp) this.#catalogue.add(parseSave(text), stamp);
    return isSaved;
  }

  /** The text of every file here that may refer to a picture. */
  *pictureUsers(): Generator<string> {
    for (const name of filesIn(this.path)) {
      const id = name.replace(/\.json(\.bak)?$/, '');
      const known = this.#catalogue.find(id, this.#stampOf(id));
      if (!known || known.hasPictures) yield readRegularFile(join(this.path, name));
    }
  }

  /** Whether this file has come, gone or changed by someone else's doing. */
  isNews(name: string): boolean {
    const isOurs = this.#files.get(name.replace(/\.json$/, ''))?.isAsWeLeftIt;
    return SAVE_NAME.exec(name)?.[1] === name && !isOurs;
  }

  /** Moves a game with its last good copy. One of the same id there is kept, as a stray. */
  moveTo(target: SaveFolder, id: string): void {
    if (!this.fileOf(id).exists) return;
    const source = this.pathOf(id);
    const destination = target.pathOf(id);
    const move = (from: string, to: string): void => {
      // The file goes first: a copy that a kill leaves behind is only one game too many.
      if (existsSync(from)) renameSync(from, to);
      if (existsSync(lastGoodCopyOf(from))) renameSync(lastGoodCopyOf(from), lastGoodCopyOf(to));
    };
    mkdirSync(target.path, { recursive: true });
    move(destination, conflictPath(destination));
    move(source, destination);
    this.#files.delete(id);
    target.#files.delete(id);
  }

  erase(id: string): void {
    for (const path of withCopy(this.pathOf(id)).reverse()) rmSync(path, { force: true });
    this.#files.delete(id);
  }

  setAside({ name }: Stray): void {
    for (const path of withCopy(join(this.path, name)).filter((path) => existsSync(path))) {
      renameSync(path, setAsidePath(this.#data.folder, path));
    }
  }

  flush(): Promise<void> {
    return this.#catalogue.store();
  }

  #stampOf(id: string, name = `${id}.json`): string | undefined {
    return this.#files.get(id)?.isUnwritten ? undefined : stampOf(this.path + sep + name);
  }

  /** A game counts if its file or its last good copy is there, or is waiting to be written. */
  #names({ unreadable }: Found): Set<string> {
    const waiting = [...this.#files].flatMap(([id, file]) =>
      file.isUnwritten ? `${id}.json` : [],
    );
    try {
      const found = filesIn(this.path).flatMap((name) => SAVE_NAME.exec(name)?.[1] ?? []);
      return new Set([...found, ...waiting]);
    } catch (error) {
      this.#data.notify(`The saved games cannot be listed, because ${causeOf(error)}.`);
      unreadable.push('*');
      return new Set(waiting);
    }
  }

  #read(name: string, id: string, mend: boolean): Save | undefined {
    if (isId(id)) {
      return mend ? this.fileOf(id).read() : this.fileOf(id).peek();
    }
    try {
      return parseSave(readRegularFile(join(this.path, name)));
    } catch (error) {
      if (mend && codeOf(error) !== 'ENOENT') {
        this.#data.notify(`"${name}" among the saved games is left untouched: ${causeOf(error)}.`);
      }
      return undefined;
    }
  }
}
