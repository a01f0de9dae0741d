import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const DATA_FOLDER = '--user-data-dir';

export interface Launch {
  /** The words as the command line takes them. */
  readonly words: string[];
  readonly paths: string[];
  readonly dataFolder?: string;
  /** Wrong usage, which the command line puts into words. */
  readonly lacksFolder: boolean;
}

export const isFlag = (word: string): boolean => word.startsWith('-');

/** A desktop may hand over a file as its address. */
function pathOf(word: string): string {
  try {
    return fileURLToPath(word);
  } catch {
    return resolve(word);
  }
}

/** Chromium knows only `--user-data-dir=DIR`, and would take the DIR of the other form for a file. */
export function readLaunch(given: readonly string[]): Launch {
  const words = [...given];
  const at = words.indexOf(DATA_FOLDER);
  const next = words[at + 1];
  if (at >= 0 && next && !isFlag(next)) words.splice(at, 2, `${DATA_FOLDER}=${next}`);
  const folder = words
    .findLast((word) => word.startsWith(`${DATA_FOLDER}=`))
    ?.slice(DATA_FOLDER.length + 1);
  return {
    words,
    paths: words.filter((word) => !isFlag(word)).map(pathOf),
    dataFolder: folder ? resolve(folder) : undefined,
    lacksFolder: words.includes(DATA_FOLDER),
  };
}
