import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRegularFile } from './disk';

/** Inside a JSON string a quote is escaped, so these match only a picture's own key. */
const DATA = /"data":"([\w+/=\\ ]{1000,})"/g;
const REFERENCE = /"data":"@([0-9a-f]{40})"/g;

/**
 * A save is written at every move, and its pictures never change. On the disk they are therefore kept
 * beside it, once each, under a name made from their bytes.
 */
export class PictureFolder {
  readonly #folder: string;

  constructor(dataFolder: string) {
    // Among the saves, so that whatever copies that folder takes them along.
    this.#folder = join(dataFolder, 'saves', 'pictures');
  }

  /** A picture that cannot be written by itself stays in the save. */
  without(save: string): string {
    return save.replace(DATA, (whole, data: string) => {
      const name = createHash('sha256').update(data).digest('hex').slice(0, 40);
      const path = join(this.#folder, name);
      try {
        if (!existsSync(path)) {
          mkdirSync(this.#folder, { recursive: true });
          writeFileSync(`${path}.tmp`, data, { flush: true });
          renameSync(`${path}.tmp`, path);
        }
        return `"data":"@${name}"`;
      } catch {
        return whole;
      }
    });
  }

  /** A picture that is missing stays a reference, and the game plays without it. */
  with(save: string): string {
    return save.replace(REFERENCE, (whole, name: string) => {
      try {
        const restored = `"data":"${readRegularFile(join(this.#folder, name))}"`;
        return restored.match(DATA)?.[0] === restored ? restored : whole;
      } catch {
        return whole;
      }
    });
  }
}
