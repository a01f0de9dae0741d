import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../core/content/fingerprint';
import { gameIdSchema } from '../../core/game/save';
import { parseDraft, summaryOfDraft } from '../../core/workshop/draft';
import type { Draft, DraftSummary } from '../../core/workshop/draft';
import { StoredFile, type DataFolder } from './stored-file';

/** The workshop's drafts, one file each. None is read until the workshop or a backup asks. */
export class Drafts {
  readonly #data: DataFolder;
  readonly #folder: string;
  readonly #files = new Map<string, StoredFile<Draft>>();

  constructor(data: DataFolder) {
    this.#data = data;
    this.#folder = join(data.folder, 'drafts');
  }

  get hasUnwritten(): boolean {
    return [...this.#files.values()].some((file) => file.isUnwritten);
  }

  load(id: string): Draft | undefined {
    const draft = this.#fileOf(id).read();
    // A copy that was made by hand is a draft of its own.
    return draft && { ...draft, id };
  }

  /** The latest first, with those that a full disk has kept from being written. */
  all(): Draft[] {
    const drafts = [...new Set([...this.#idsOnDisk(), ...this.#files.keys()])].flatMap(
      (id) => this.load(id) ?? [],
    );
    return drafts.sort((one, other) => other.editedAt - one.editedAt);
  }

  list(): DraftSummary[] {
    return this.all().map(summaryOfDraft);
  }

  /** Resolves to whether it is on the disk. */
  save(text: string): Promise<boolean> {
    return this.#fileOf(parseDraft(text).id).write(text);
  }

  async mark(id: string, isDeleted: boolean): Promise<void> {
    const draft = this.load(id);
    if (draft) await this.save(JSON.stringify({ ...draft, isDeleted }));
  }

  /** Never writes over a draft: another version of one arrives as a draft of its own. */
  async merge(arrivals: readonly Draft[]): Promise<void> {
    const texts = new Set(this.all().map(({ text }) => text));
    for (const draft of arrivals.filter(({ text }) => !texts.has(text))) {
      const id = [draft.id, fingerprint([draft.id, draft.text])].find(
        (each) => !this.#fileOf(each).exists,
      );
      // Its author's own file is on another computer.
      if (id) await this.save(JSON.stringify({ ...draft, id, file: undefined }));
    }
  }

  #idsOnDisk(): string[] {
    try {
      const stems = readdirSync(this.#folder).map((name) => /^(.+)\.json(\.bak)?$/.exec(name)?.[1]);
      return stems.flatMap((stem) => gameIdSchema.safeParse(stem).data ?? []);
    } catch {
      // There is no folder until the first draft. Any other fault is told when one is written.
      return [];
    }
  }

  #fileOf(id: string): StoredFile<Draft> {
    const kind = { title: 'A draft', parse: parseDraft };
    const file =
      this.#files.get(id) ?? new StoredFile(this.#data, join(this.#folder, `${id}.json`), kind);
    this.#files.set(id, file);
    return file;
  }
}
