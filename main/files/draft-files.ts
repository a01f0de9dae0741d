import { unwatchFile, watchFile } from 'node:fs';
import { basename } from 'node:path';
import * as z from 'zod';
import type { Answer, HostEvent } from '../../core/bridge';
import { fingerprint } from '../../core/content/fingerprint';
import type { Problem, SourceFile } from '../../core/content/source';
import type { Draft } from '../../core/workshop/draft';
import type { DataFolder } from '../storage/disk/stored-file';
import { StoredValue } from '../storage/disk/stored-value';
import { causeOf, codeOf } from '../system-error';
import { decodeFile } from './decode';
import { encodeLike, withLineFeeds } from './encode';
import { readRegularBytes } from './read';
import { writeExport } from './write';

/** Polled, since editors save by renaming, and a watch on the file itself would be lost with it. */
const POLL_MS = 300;

const linksSchema = z.object({ version: z.literal(1), paths: z.record(z.string(), z.string()) });

function sourceOf(path: string, bytes: Uint8Array): SourceFile | Problem {
  const file = decodeFile({ name: basename(path), bytes });
  return 'text' in file ? { name: file.name, text: withLineFeeds(file.text) } : file;
}

async function read(path: string): Promise<SourceFile | Problem> {
  try {
    return sourceOf(path, await readRegularBytes(path));
  } catch (error) {
    return { file: basename(path), message: `It cannot be read, because ${causeOf(error)}.` };
  }
}

/** Nothing for a file that has gone, which may then be written anew. */
function bytesAt(path: string): Promise<Uint8Array | undefined> {
  return readRegularBytes(path).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  });
}

/** The authors' own files that drafts belong to. Only main knows where they are. */
export class DraftFiles {
  readonly #links: StoredValue<z.infer<typeof linksSchema>>;
  readonly #send: (event: HostEvent) => void;
  #stopWatching?: () => void;

  constructor(data: DataFolder, send: (event: HostEvent) => void) {
    this.#links = new StoredValue(data, 'draft-files', linksSchema, { version: 1, paths: {} });
    this.#send = send;
  }

  isLinked(id: string): boolean {
    return this.#pathOf(id) !== undefined;
  }

  /** Reads a file for a new draft with this id, or for the draft that it already has. */
  async link(newId: string, path: string): Promise<Answer<'linkDraft'>> {
    const file = await read(path);
    if ('message' in file) return file;
    const id =
      Object.entries(this.#links.value.paths).find(([, own]) => own === path)?.[0] ?? newId;
    await this.#remember(id, path);
    return { ...file, id };
  }

  /** Tells what this draft's file holds, now and after each change. Null only ends the last watch. */
  async watch(id: string | null): Promise<void> {
    this.#stopWatching?.();
    const path = id === null ? undefined : this.#pathOf(id);
    if (id === null || path === undefined) return;
    const look = async (): Promise<void> => {
      const file = await read(path);
      if ('text' in file) this.#send({ type: 'draftFile', id, ...file });
    };
    const listener = (): void => void look();
    watchFile(path, { interval: POLL_MS, persistent: false }, listener);
    this.#stopWatching = () => unwatchFile(path, listener);
    await look();
  }

  /** Writes to the draft's file, unless someone else has changed that; or to a new one at `chosen`. */
  async write(draft: Draft, chosen?: string): Promise<Answer<'writeDraftFile'>> {
    const path = chosen ?? this.#pathOf(draft.id);
    if (path === undefined) return null;
    try {
      const bytes = chosen ? undefined : await bytesAt(path);
      const found = bytes && sourceOf(path, bytes);
      if (found && 'message' in found) return found;
      if (found && found.text !== draft.text && fingerprint(found.text) !== draft.file?.agreed) {
        return { ...found, isOurs: false };
      }
      if (found?.text !== draft.text) await writeExport(path, encodeLike(draft.text, bytes));
    } catch (error) {
      return { file: basename(path), message: `It cannot be written, because ${causeOf(error)}.` };
    }
    if (chosen) await this.#remember(draft.id, chosen);
    return { name: basename(path), text: draft.text, isOurs: true };
  }

  /** The draft as a file, in the form of its own file if it has one. */
  async bytesOf({ id, text }: Draft): Promise<Uint8Array> {
    const path = this.#pathOf(id);
    return encodeLike(text, path ? await bytesAt(path).catch(() => undefined) : undefined);
  }

  #pathOf(id: string): string | undefined {
    const { paths } = this.#links.value;
    return Object.hasOwn(paths, id) ? paths[id] : undefined;
  }

  #remember(id: string, path: string): Promise<boolean> {
    return this.#links.setIfOther({
      version: 1,
      paths: { ...this.#links.value.paths, [id]: path },
    });
  }
}
