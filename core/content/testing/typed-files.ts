import { readFileSync } from 'node:fs';

/** One of the small files in `fixtures`, each with a slip that people make. */
export function typedFile(name: string) {
  return { name, text: readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8') };
}
