import { sumBy } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { parseStored } from '../../../core/game/saves/stored';
import {
  DRAFT_VERSION,
  draftSchema,
  spliceSchema,
  type Draft,
  type DraftChange,
  type StackChange,
} from '../../../core/workshop/draft';
import { editsOf } from '../../../core/workshop/draft-merge';
import type { Splice } from '../../../core/workshop/text/splice';
import { BlobFolder } from '../disk/blob-folder';
import { lastGoodCopyOf } from '../disk/paths';
import { StoredFile, type DataFolder } from '../disk/stored-file';

/** In characters. The steps in the draft's own file are written again at every key. */
const PAGE_SIZE = 50_000;
const SIZE_OF_EMPTY_STEP = 40;

const pageNames = z.array(z.string().regex(/^[0-9a-f]{40}$/));
const storedSchema = draftSchema.extend({
  /** The pages of steps that lie under those in `done` and in `undone`. */
  pages: z.object({ done: pageNames, undone: pageNames }).default({ done: [], undone: [] }),
});
export type StoredDraft = z.infer<typeof storedSchema>;

interface Stack {
  readonly pages: string[];
  readonly top: Splice[];
}

const EMPTY: Stack = { pages: [], top: [] };

function stackOf(stored: StoredDraft | undefined, name: 'done' | 'undone'): Stack {
  return stored ? { pages: stored.pages[name], top: stored[name] } : EMPTY;
}

function sizeOf({ removed, inserted }: Splice): number {
  return SIZE_OF_EMPTY_STEP + removed.length + inserted.length;
}

/** One draft: a file with its text and its latest steps, and a folder with pages of the earlier ones. */
export class DraftFile {
  readonly #id: string;
  readonly #path: string;
  readonly #pagesPath: string;
  readonly #file: StoredFile<StoredDraft>;
  readonly #pages: BlobFolder;
  /** The version that the editor's next change follows from, whatever has become of the file. */
  #edited?: StoredDraft | undefined;
  #spell = randomUUID().slice(0, 8);

  constructor(data: DataFolder, id: string) {
    this.#id = id;
    this.#path = join(data.folder, 'drafts', `${id}.json`);
    this.#pagesPath = join(data.folder, 'drafts', `${id}.steps`);
    this.#pages = new BlobFolder(this.#pagesPath);
    this.#file = new StoredFile(data, this.#path, {
      title: 'A draft',
      parse: (text) => parseStored(text, storedSchema, DRAFT_VERSION),
    });
  }

  get exists(): boolean {
    return this.#file.exists;
  }

  get isUnwritten(): boolean {
    return this.#file.isUnwritten;
  }

  /** With only the latest steps of its history. */
  read(): StoredDraft | undefined {
    const stored = this.#file.read();
    // A copy that was made by hand is a draft of its own.
    return stored && { ...stored, id: this.#id };
  }

  readWhole(stored = this.read()): Draft | undefined {
    if (!stored) return undefined;
    const stepsOf = (name: 'done' | 'undone'): Splice[] =>
      this.#unpaged(stackOf(stored, name), Infinity).top;
    return draftSchema.parse({ ...stored, done: stepsOf('done'), undone: stepsOf('undone') });
  }

  /** For the editor. Pages that undoing has left behind are erased. */
  open(): Draft | undefined {
    const stored = (this.#edited = this.read());
    this.#spell = randomUUID().slice(0, 8);
    if (stored && !this.isUnwritten) {
      this.#pages.prune(() => [JSON.stringify(stored.pages), this.#file.readCopy() ?? '']);
    }
    return this.readWhole(stored);
  }

  /** Resolves to whether it is on the disk. */
  change(change: DraftChange): Promise<boolean> {
    const before = this.#edited ?? this.read();
    const counted = before ? editsOf(before) : {};
    const edits =
      change.text === before?.text
        ? before.edits
        : { ...counted, [this.#spell]: (counted[this.#spell] ?? 0) + 1 };
    return this.#write((this.#edited = this.#stored({ ...change, edits }, before)));
  }

  /** Puts a whole draft in place of this one. */
  replace({ done, undone, ...draft }: Draft): Promise<boolean> {
    this.#edited = undefined;
    const change = {
      ...draft,
      done: { dropped: 0, added: done },
      undone: { dropped: 0, added: undone },
    };
    return this.#write(this.#stored(change));
  }

  async mark(isDeleted: boolean): Promise<void> {
    const stored = this.read();
    if (stored) await this.#write({ ...stored, isDeleted });
  }

  erase(): void {
    for (const path of [lastGoodCopyOf(this.#path), this.#path, this.#pagesPath]) {
      rmSync(path, { force: true, recursive: true });
    }
  }

  #write(stored: StoredDraft): Promise<boolean> {
    return this.#file.write(JSON.stringify(stored));
  }

  #stored(change: DraftChange & Pick<Draft, 'edits'>, before?: StoredDraft): StoredDraft {
    const done = this.#changed(stackOf(before, 'done'), change.done);
    const undone = this.#changed(stackOf(before, 'undone'), change.undone);
    const pages = { done: done.pages, undone: undone.pages };
    return { ...change, done: done.top, undone: undone.top, pages };
  }

  #changed(stack: Stack, { dropped, added }: StackChange): Stack {
    const { pages, top } = this.#unpaged(stack, dropped);
    const steps = [...top.slice(0, Math.max(0, top.length - dropped)), ...added];
    // The last step stays, since typing on replaces it.
    const settled = steps.slice(0, -1);
    if (sumBy(settled, sizeOf) < PAGE_SIZE) return { pages, top: steps };
    try {
      return { pages: [...pages, this.#pages.put(JSON.stringify(settled))], top: steps.slice(-1) };
    } catch {
      // They wait in the draft's own file, whose write tells the author of the failure.
      return { pages, top: steps };
    }
  }

  /** Reads pages until `count` steps are at hand. The history ends at a page that is lost. */
  #unpaged(stack: Stack, count: number): Stack {
    const pages = [...stack.pages];
    let { top } = stack;
    while (top.length < count && pages.length > 0) {
      const text = this.#pages.get(pages.pop() ?? '');
      if (text === undefined) return { pages: [], top };
      top = [...z.array(spliceSchema).parse(JSON.parse(text)), ...top];
    }
    return { pages, top };
  }
}
