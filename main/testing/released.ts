import { cpSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** What version 0.1.0 stored, showed and printed. It is never regenerated. */
export const RELEASED = fileURLToPath(new URL('../fixtures/v1', import.meta.url));

export const readReleased = (name: string) =>
  JSON.parse(readFileSync(join(RELEASED, name), 'utf8'));

/** Git keeps no times, so each save gets back the one at which the catalogue last saw it. */
export function copyReleasedData(folder: string) {
  cpSync(join(RELEASED, 'data'), folder, { recursive: true });
  for (const { stamp, summary } of readReleased('data/catalogue.json').items) {
    const savedAt = new Date(Number(stamp.split('@')[1]));
    utimesSync(join(folder, 'saves', `${summary.id}.json`), savedAt, savedAt);
  }
}
