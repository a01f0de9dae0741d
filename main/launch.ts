import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const DATA_FOLDER = '--user-data-dir';
export const LISTED_FILES = '--listed-files';

export interface Launch {
  /** The words as the command line takes them. */
  readonly words: string[];
  readonly paths: string[];
  /** A file that lists the paths, where those are too many for a command line. */
  readonly list?: string | undefined;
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
  const valueOf = (flag: string): string | undefined =>
    words.findLast((word) => word.startsWith(`${flag}=`))?.slice(flag.length + 1);
  const folder = valueOf(DATA_FOLDER);
  return {
    words: words.filter((word) => !word.startsWith(`${LISTED_FILES}=`)),
    list: valueOf(LISTED_FILES),
    paths: words.filter((word) => !isFlag(word)).map(pathOf),
    dataFolder: folder ? resolve(folder) : undefined,
    lacksFolder: words.includes(DATA_FOLDER),
  };
}
