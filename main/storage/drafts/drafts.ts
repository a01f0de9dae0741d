import { pick } from 'es-toolkit';
import { join } from 'node:path';
import { gameIdSchema } from '../../../core/game/saves/save';
import { rootIdOf } from '../../../core/game/saves/save-merge';
import { withRemoved, type Removed } from '../../../core/records/removed';
import type { Draft, DraftFate, DraftSummary } from '../../../core/workshop/draft';
import { editsOf, mergeDraft } from '../../../core/workshop/draft-merge';
import { causeOf } from '../../system-error';
import { filesIn } from '../disk/paths';
import type { DataFolder } from '../disk/stored-file';
import type { StoredValue } from '../disk/stored-value';
import { DraftFile } from './draft-file';

/** The workshop's drafts. None is read until the workshop or a backup asks. */
export class Drafts {
  readonly #data: DataFolder;
  readonly #removed: StoredValue<Removed>;
  readonly #files = new Map<string, DraftFile>();

  constructor(data: DataFolder, removed: StoredValue<Removed>) {
    this.#data = data;
    this.#removed = removed;
  }

  get hasUnwritten(): boolean {
    return [...this.#files.values()].some((file) => file.isUnwritten);
  }

  fileOf(id: string): DraftFile {
    const file = this.#files.get(id) ?? new DraftFile(this.#data, id);
    this.#files.set(id, file);
    return file;
  }

  /** Those that a full disk has kept from being written count too. */
  ids(): string[] {
    const onDisk = filesIn(join(this.#data.folder, 'drafts')).flatMap(
      (name) => gameIdSchema.safeParse(/^(.+)\.json(\.bak)?$/.exec(name)?.[1]).data ?? [],
    );
    const waiting = [...this.#files].flatMap(([id, file]) => (file.isUnwritten ? id : []));
    return [...new Set([...onDisk, ...waiting])];
  }

  /** The latest first. */
  list(): DraftSummary[] {
    return this.ids()
      .flatMap((id) => this.fileOf(id).read() ?? [])
      .map((draft) => pick(draft, ['id', 'kind', 'title', 'editedAt', 'file', 'isDeleted', 'kept']))
      .sort((one, other) => other.editedAt - one.editedAt);
  }

  /** Erases a draft that was deleted before, once it is noted so that no backup brings it back. */
  async erase(id: string): Promise<void> {
    const file = this.fileOf(id);
    const draft = file.read();
    if (!draft?.isDeleted) return;
    const drafts = [{ id, editedAt: draft.editedAt, edits: editsOf(draft) }];
    try {
      const isNoted = await this.#removed.secure(withRemoved(this.#removed.value, { drafts }));
      await this.#data.writer.flush();
      if (!isNoted || file.isUnwritten) throw new Error('the disk cannot be written');
      file.erase();
      this.#files.delete(id);
    } catch (error) {
      this.#data.notify(`"${draft.title}" could not be removed, because ${causeOf(error)}.`);
    }
  }

  /** Resolves to what came of it, or to nothing if that could not be written. */
  async merge(incoming: Draft): Promise<DraftFate | undefined> {
    const root = rootIdOf(incoming.id);
    const relatives = this.ids()
      .filter((id) => rootIdOf(id) === root)
      .flatMap((id) => this.fileOf(id).readWhole() ?? []);
    const draft = mergeDraft(incoming, {
      relatives,
      erased: this.#removed.value.drafts ?? [],
      isTaken: (id) => this.fileOf(id).exists,
    });
    if (!draft)
      return relatives.some(({ isDeleted, text }) => isDeleted && text === incoming.text)
        ? 'deleted'
        : 'known';
    const file = this.fileOf(draft.id);
    const fate = file.exists ? 'advanced' : draft.id === incoming.id ? 'added' : 'forked';
    return (await file.replace(draft)) ? fate : undefined;
  }
}
