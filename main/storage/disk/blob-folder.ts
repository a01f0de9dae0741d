import { createHash } from 'node:crypto';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeDurablySync } from './durable-write';
import { readRegularFile, stampOf } from './paths';

export function blobName(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 40);
}

/** Large texts that never change, each kept once under a name made from it. */
export class BlobFolder {
  readonly #path: string;
  /** The stamps of the files that were found to match their names. */
  readonly #sound = new Map<string, string | undefined>();

  constructor(path: string) {
    this.#path = path;
  }

  /** Gives its name. A file that is damaged is written anew. */
  put(text: string): string {
    const name = blobName(text);
    const path = join(this.#path, name);
    const stamp = stampOf(path);
    if (stamp && stamp === this.#sound.get(name)) return name;
    if (this.get(name) === undefined) writeDurablySync(path, text);
    this.#sound.set(name, stampOf(path));
    return name;
  }

  /** Nothing if it is missing or damaged. */
  get(name: string): string | undefined {
    try {
      const text = readRegularFile(join(this.#path, name));
      return blobName(text) === name ? text : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Erases the blobs whose names are in none of these texts, and that arrived before `cutOff`.
   * If a text cannot be read, nothing is erased.
   */
  prune(users: () => Iterable<string>, cutOff = Infinity): void {
    try {
      const unused = new Set(readdirSync(this.#path).filter((name) => /^[0-9a-f]{40}$/.test(name)));
      if (unused.size === 0) return;
      for (const text of users()) {
        for (const [name] of text.matchAll(/\b[0-9a-f]{40}\b/g)) unused.delete(name);
      }
      for (const path of Array.from(unused, (name) => join(this.#path, name))) {
        if (statSync(path).ctimeMs < cutOff) rmSync(path);
      }
    } catch {
      // They only take up room until the next time.
    }
  }
}
