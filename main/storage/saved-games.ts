import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gameIdSchema, parseSave, summaryOf, type Save, type Summary } from '../../core/game/save';
import { causeOf, codeOf } from '../system-error';
import { catalogue } from './catalogue';
import { patientRename } from './durable-write';
import { StoredFile, type DataFolder } from './stored-file';
import { lastGoodCopyOf } from './writer';

type Subfolder = 'saves' | 'deleted';

/** The saved games: one file each, named by the game's id. */
export class SavedGames {
  readonly #data: DataFolder;
  readonly #files = new Map<string, StoredFile<Save>>();
  #cached: Promise<void> = Promise.resolve();

  constructor(data: DataFolder) {
    this.#data = data;
  }

  list(): Summary[] {
    const listing = catalogue(this.#data.folder, this.#ids(), (id) => this.#summaryOf(id));
    this.#cached = listing.cached;
    return listing.summaries;
  }

  load(id: string): Save | undefined {
    return this.#fileOf(id).read();
  }

  async recover(id: string, cause: string): Promise<Save | undefined> {
    await this.#data.writer.flush();
    return this.#fileOf(id).recover(cause);
  }

  save(id: string, text: string): Promise<boolean> {
    const file = this.#fileOf(id);
    if (file.isOffLimits) {
      this.#data.notify(
        'This game is not being saved: a file that cannot be read is in its place.',
      );
    }
    return file.write(text);
  }

  /** The file only moves to another folder, so deleting can always be undone. */
  delete(id: string): Promise<boolean> {
    return this.#move(id, 'saves', 'deleted');
  }

  async undelete(id: string): Promise<Summary | undefined> {
    if (!existsSync(this.#pathOf(id, 'deleted'))) return undefined;
    const save = (await this.#move(id, 'deleted', 'saves')) ? this.load(id) : undefined;
    if (!save) return undefined;
    // Writing it again gives it a last good copy again.
    await this.save(id, JSON.stringify(save));
    return summaryOf(save);
  }

  async flush(): Promise<void> {
    await Promise.all([this.#cached, this.#data.writer.flush()]);
  }

  /** A game counts if either its file or its last good copy is there. */
  #ids(): string[] {
    try {
      const names = readdirSync(join(this.#data.folder, 'saves'));
      const ids = new Set(names.flatMap((name) => /^(.+)\.json(\.bak)?$/.exec(name)?.[1] ?? []));
      return [...ids].filter((id) => gameIdSchema.safeParse(id).success);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      this.#data.notify(`The saved games cannot be listed, because ${causeOf(error)}.`);
      return [];
    }
  }

  #pathOf(id: string, subfolder: Subfolder = 'saves'): string {
    return join(this.#data.folder, subfolder, `${gameIdSchema.parse(id)}.json`);
  }

  #fileOf(id: string): StoredFile<Save> {
    const file =
      this.#files.get(id) ??
      new StoredFile(this.#data, this.#pathOf(id), {
        title: `The saved game ${id}`,
        // The file's name decides, so that a save copied by hand never writes over its original.
        parse: (text) => ({ ...parseSave(text), id }),
      });
    this.#files.set(id, file);
    return file;
  }

  #summaryOf(id: string): Summary | undefined {
    const save = this.load(id);
    return save && summaryOf(save);
  }

  async #move(id: string, from: Subfolder, to: Subfolder): Promise<boolean> {
    const [source, target] = [this.#pathOf(id, from), this.#pathOf(id, to)];
    try {
      await this.#data.writer.flush();
      if (this.#data.writer.unwritten(source)) throw new Error('it is not saved yet');
      await mkdir(dirname(target), { recursive: true });
      await rm(lastGoodCopyOf(source), { force: true });
      await patientRename(source, target);
      return true;
    } catch (error) {
      const verb = to === 'deleted' ? 'deleted' : 'brought back';
      this.#data.notify(`The game could not be ${verb}, because ${causeOf(error)}.`);
      return false;
    }
  }
}
