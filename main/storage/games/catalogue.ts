import { crc32 } from 'node:zlib';
import { summaryOf, type Save, type Summary } from '../../../core/game/save';
import { picturesLeftOut } from '../../../core/game/save-pictures';
import { readRegularFile } from '../disk/paths';
import { writeDurably } from '../disk/durable-write';

/** Rises with any change to `Summary` or to what is listed. One of another version is made anew. */
const CATALOGUE_VERSION = 4;

interface Item {
  readonly stamp: string;
  readonly summary: Summary;
  readonly hasPictures?: true;
}

/** Every summary was checked before it went in, and a checksum is far quicker than the schema. */
function sealed(items: string): string {
  return `{"version":${CATALOGUE_VERSION},"crc32":${crc32(items)},"items":${items}}`;
}

function readItems(path: string): Item[] {
  try {
    const text = readRegularFile(path);
    const items = text.slice(text.indexOf('['), -1);
    return text === sealed(items) ? (JSON.parse(items) as Item[]) : [];
  } catch {
    return [];
  }
}

/**
 * The summaries of one folder's saves, so that only those that changed need reading. It is no
 * one's data: the saves are the truth, and losing it costs one slower launch.
 */
export class Catalogue {
  readonly #path: string;
  readonly #items: Map<string, Item>;
  #isChanged = false;
  #stored: Promise<void> = Promise.resolve();

  constructor(path: string) {
    this.#path = path;
    this.#items = new Map(readItems(path).map((item) => [item.summary.id, item]));
  }

  find(id: string, stamp: string | undefined): Item | undefined {
    const item = this.#items.get(id);
    return item?.stamp === stamp ? item : undefined;
  }

  add(save: Save, stamp: string): void {
    const hasPictures = picturesLeftOut(save.content) > 0 || undefined;
    this.#items.set(save.id, { stamp, summary: summaryOf(save), hasPictures });
    this.#isChanged = true;
  }

  /** Forgets every other game, and resolves when the catalogue is on the disk or cannot be. */
  store(ids: ReadonlySet<string> = new Set(this.#items.keys())): Promise<void> {
    for (const id of this.#items.keys()) {
      if (!ids.has(id)) this.#isChanged = this.#items.delete(id);
    }
    if (!this.#isChanged) return this.#stored;
    this.#isChanged = false;
    const text = sealed(JSON.stringify([...this.#items.values()]));
    this.#stored = this.#stored.then(() => writeDurably(this.#path, text)).catch(() => undefined);
    return this.#stored;
  }
}
