/** A player's file, already decoded. The name is for messages only. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** It is off the shelf, where it has been played as it is. Its slips do not stop it from playing. */
  readonly isKept?: boolean;
}

/** The keys and indexes that lead to a value in a YAML file. */
export type Path = readonly PropertyKey[];

/** Offsets in a file's text; the end is just past the last character. */
export type Range = readonly [start: number, end: number];

export interface Problem {
  readonly file: string;
  /** Counted from 1. It, the range and the excerpt are absent when the fault is the whole file's. */
  readonly line?: number;
  readonly range?: Range;
  /** The line as it was written, cut short if it is long. */
  readonly excerpt?: string;
  readonly path?: Path;
  readonly message: string;
}

/** Warnings are worth reading, but the content plays. */
export type Loaded<Content> =
  | { readonly ok: true; readonly content: Content; readonly warnings: readonly Problem[] }
  | { readonly ok: false; readonly problems: readonly Problem[] };

/** The largest dungeon, world or raid file, without its pictures and with them. */
export const MAX_CONTENT_SIZE = 1_000_000;
export const MAX_ILLUSTRATED_SIZE = 12_000_000;

/** Lines of Base64 are far longer than any word. */
const PICTURE_DATA = /[A-Za-z0-9+/=]{60,}/g;

export function formatProblem({ file, line, message }: Problem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

/** As `formatProblem`, with the line itself quoted below. */
export function formatWithExcerpt(problem: Problem): string {
  const { excerpt } = problem;
  return `${formatProblem(problem)}${excerpt ? `\n    | ${excerpt}` : ''}`;
}

export function refused(...problems: Problem[]): Loaded<never> {
  return { ok: false, problems };
}

export function tooLarge({ name, text }: SourceFile): Problem | undefined {
  if (text.length > MAX_ILLUSTRATED_SIZE)
    return {
      file: name,
      message: 'The file is larger than the limit of 12 MB, pictures included.',
    };
  const isWordy =
    text.length > MAX_CONTENT_SIZE && text.replace(PICTURE_DATA, '').length > MAX_CONTENT_SIZE;
  return isWordy
    ? { file: name, message: 'The file is larger than the limit of 1 MB, apart from any pictures.' }
    : undefined;
}

/** For a file that is no save, and that no mode's format recognises. */
export function unrecognised({ name, text }: SourceFile): Problem {
  const message = text.trim()
    ? 'This is no save, log or raid file. A dungeon begins with the line "emberhall: dungeon", a world with "emberhall: world", and a raid in one file with "emberhall: raid".'
    : 'The file is empty.';
  return { file: name, message };
}

/** The same verdict, with a few words on the content in its place. */
export function described<Content>(
  loaded: Loaded<Content>,
  describe: (content: Content) => string,
): Loaded<string> {
  return loaded.ok ? { ...loaded, content: describe(loaded.content) } : loaded;
}

/** For content that ships with the app, where a problem is our own fault. */
export function mustLoad<Content>(loaded: Loaded<Content>): Content {
  if (!loaded.ok) throw new Error(loaded.problems.map(formatProblem).join('\n'));
  return loaded.content;
}
