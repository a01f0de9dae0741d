import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Review } from '../../../core/study/schema';
import { writeDurably } from '../disk/durable-write';

/** One file a game. A review can always be made again, so one that cannot be read or written is no loss. */
export class Reviews {
  readonly #folder: string;

  constructor(dataFolder: string) {
    this.#folder = join(dataFolder, 'reviews');
  }

  load(id: string): Promise<unknown> {
    return readFile(this.#pathOf(id), 'utf8')
      .then((text): unknown => JSON.parse(text))
      .catch(() => null);
  }

  save(id: string, review: Review): Promise<void> {
    return writeDurably(this.#pathOf(id), JSON.stringify(review)).catch(() => undefined);
  }

  async erase(ids: readonly string[]): Promise<void> {
    for (const id of ids) await rm(this.#pathOf(id), { force: true }).catch(() => undefined);
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.json`);
  }
}
