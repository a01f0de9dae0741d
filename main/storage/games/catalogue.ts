import * as z from 'zod';
import { summaryOf, summarySchema, type Save } from '../../../core/game/saves/save';
import { picturesLeftOut } from '../../../core/game/saves/save-pictures';
import { writeDurably } from '../disk/durable-write';
import { readRegularFile } from '../disk/paths';

/** Rises with any change to `Summary` or to what is listed. One of another version is made anew. */
const CATALOGUE_VERSION = 5;

const itemSchema = z.object({
  stamp: z.string(),
  summary: summarySchema,
  hasPictures: z.literal(true).optional(),
});
type Item = z.infer<typeof itemSchema>;
const catalogueSchema = z.object({
  version: z.literal(CATALOGUE_VERSION),
  items: z.array(itemSchema),
});

function readItems(path: string): Item[] {
  try {
    return catalogueSchema.parse(JSON.parse(readRegularFile(path))).items;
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
    const text = JSON.stringify({ version: CATALOGUE_VERSION, items: [...this.#items.values()] });
    this.#stored = this.#stored.then(() => writeDurably(this.#path, text)).catch(() => undefined);
    return this.#stored;
  }
}
