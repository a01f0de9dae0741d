import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../game/fixtures/', import.meta.url);

/** The saves that released versions wrote, by names such as `v1/troll-won.emberhall`. */
export function releasedSaves() {
  return readdirSync(FOLDER)
    .flatMap((version) =>
      readdirSync(new URL(`${version}/`, FOLDER)).map((file) => `${version}/${file}`),
    )
    .map((name) => ({ name, text: readFileSync(new URL(name, FOLDER), 'utf8') }));
}
