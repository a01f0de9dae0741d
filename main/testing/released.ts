import { cpSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What one release stored, showed and printed. It is never regenerated. */
function release(name: string) {
  const root = fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
  const read = (file: string) => JSON.parse(readFileSync(join(root, file), 'utf8'));
  return {
    name,
    root,
    read,
    seen: read('seen.json'),
    /** Git keeps no times, so each save gets back the one at which the catalogue last saw it. */
    copyData(folder: string) {
      cpSync(join(root, 'data'), folder, { recursive: true });
      for (const { stamp, summary } of read('data/catalogue.json').items) {
        const savedAt = new Date(Number(stamp.split('@')[1]));
        utimesSync(join(folder, 'saves', `${summary.id}.json`), savedAt, savedAt);
      }
    },
  };
}

/** The five classics alone. */
export const FIRST_RELEASE = release('v1');
/** With the variants, the quest, the shelf, drafts and backups. */
export const SECOND_RELEASE = release('v2');

/** Version 0.2.0, with puzzles and the deeper games. */
export const THIRD_RELEASE = release('v3');
