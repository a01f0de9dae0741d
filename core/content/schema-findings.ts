import type * as z from 'zod';
import { figure, listed } from '../game/words';
import { memoize } from '../memoize';
import { didYouMean, nearest } from './nearest';
import { quoted, shortened } from './place';
import type { Path } from './source';
import { spaceAfterColon } from './yaml/advice';
import {
  inside,
  keysOf,
  keysUnder,
  narrowed,
  outlineOf,
  wordsOf,
  type Outline,
} from './yaml/outline';

/** Something wrong at a place in a file. A warning does not stop the file from playing. */
export interface Finding {
  readonly path: Path;
  readonly message: string;
  readonly warning?: true;
  /** It could be played, but not as its writer meant. That refuses any file but one that is kept. */
  readonly isSlip?: true;
  readonly isMissing?: true;
}

type Issue = z.core.$ZodIssue;
type Keyed = Record<PropertyKey, unknown>;

/** What the file has at a path, and what the schema allows there. */
type LookUp = (path: Path) => { readonly value: unknown; readonly outline: Outline };

const UNITS: Partial<Record<string, string>> = { string: ' characters', array: ' entries' };
const MOST_OPTIONS_LISTED = 8;
/** Each suggestion compares with every candidate, so a file full of faults gets only its first. */
const MOST_ISSUES = 100;

const isKeyed = (value: unknown): value is Keyed => typeof value === 'object' && value !== null;

const writtenKeys = memoize((value: Keyed): string[] => Object.keys(value));

function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  return Array.isArray(value) ? 'a list' : 'a set of keys';
}

function subject(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'The file';
  return typeof last === 'number'
    ? `Entry ${last + 1} of ${subject(path.slice(0, -1))}`
    : quoted(String(last));
}

function missing(path: Path, lookUp: LookUp): string {
  const key = path.at(-1);
  const index = path.at(-2);
  if (typeof key === 'number') return 'is missing. Write it, or remove its "-".';
  const words = wordsOf(lookUp(path).outline);
  const value = words.length > 0 ? listed(words, 'or') : '…';
  const keysAt = (entry: Path): string[] => Object.keys(lookUp(entry).value ?? {});
  const above = typeof index === 'number' ? keysAt([...path.slice(0, -2), index - 1]) : [];
  const isSplit = above.length > 0 && !keysAt(path.slice(0, -1)).some((own) => above.includes(own));
  return isSplit
    ? 'is missing. If this line goes on with the entry above, put two spaces in place of its "- ".'
    : `is missing. Add "${String(key)}: ${value}".`;
}

function wrongType(expected: string, path: Path, { value, outline }: ReturnType<LookUp>): string {
  const key = String(path.at(-1));
  const not = `not ${shown(value)}`;
  const text = typeof value === 'string' ? value : undefined;
  const [example = 'key'] = keysOf([...outline, ...inside(outline, 0)]);
  const slip = text && /^\w+:\S/.test(text) ? ` ${spaceAfterColon(text)}` : undefined;
  switch (expected) {
    case 'number':
    case 'int':
      return `must be a whole number, ${not}. Write digits only, such as ${/-?\d{1,9}/.exec(text?.replace(/,(?=\d{3})/g, '') ?? '')?.[0] ?? 5}.`;
    case 'boolean':
      return `must be true or false, ${not}.`;
    case 'array':
    case 'tuple':
      return text !== undefined && keysOf(inside(outline, 0)).length === 0
        ? `must be a list. Write: ${key}: [${shortened(
            text
              .split(/[\s,()]+/)
              .filter(Boolean)
              .join(', '),
          )}]`
        : `must be a list, ${not}. Begin each entry on a line below with a hyphen and a space: "- ${example}: …".`;
    case 'object':
    case 'record':
      return `must be a set of keys, ${not}.${slip ?? ` Write lines such as "${example}: …"${Array.isArray(value) ? ', with no "- " before them' : ''}, or { ${example}: … }.`}`;
    default:
      return `must be text, ${not}. Put text that holds a colon, or begins with "- ", in straight quotes.`;
  }
}

function notAnOption(value: unknown, options: readonly string[]): string {
  const advice =
    options.length > MOST_OPTIONS_LISTED && typeof value === 'string'
      ? didYouMean(value, options.toSorted(), Infinity)
      : ` Use ${listed(options, 'or')}.`;
  return `cannot be ${shown(value)}.${advice}`;
}

/** What is wrong, worded to follow the name of the field. */
function predicate(issue: Issue, path: Path, lookUp: LookUp): string {
  const found = lookUp(path);
  switch (issue.code) {
    case 'too_small':
      return issue.origin in UNITS && issue.minimum === 1
        ? 'cannot be empty.'
        : `must be at least ${figure(Number(issue.minimum))}${UNITS[issue.origin] ?? ''}.`;
    case 'too_big': {
      const has =
        issue.origin === 'string' ? `, and has ${figure(String(found.value).length)}` : '';
      return `must be at most ${figure(Number(issue.maximum))}${UNITS[issue.origin] ?? ''}${has}.`;
    }
    case 'invalid_type':
      return wrongType(issue.expected, path, found);
    default: {
      const options = wordsOf(found.outline);
      return options.length > 0
        ? notAnOption(found.value, options)
        : wrongType('text', path, found);
    }
  }
}

/** Says where a key does belong, if that is just above or around it, and otherwise what is allowed. */
function unknownKey(key: string, base: Path, lookUp: LookUp): string {
  const { value, outline } = lookUp(base);
  const written = isKeyed(value) ? value : {};
  const known = keysOf(narrowed(outline, written));
  const word = key.toLowerCase();
  const siblings = writtenKeys(written).filter(
    (sibling) => known.includes(sibling) || sibling === key,
  );
  const above = siblings[siblings.indexOf(key) - 1];
  const holder = base.findLastIndex(
    (step, depth) =>
      typeof step === 'string' && keysOf(lookUp(base.slice(0, depth)).outline).includes(word),
  );
  const allowed = didYouMean(key, known);
  if (/^-\w/.test(key)) return ` A space must follow the hyphen: "- ${shortened(key.slice(1))}".`;
  if (above && keysUnder(outline, above).includes(word)) {
    return `${allowed} If it belongs to "${above}", indent it further.`;
  }
  return holder < 0
    ? allowed
    : `${allowed} If it belongs beside "${String(base[holder])}", line it up with that.`;
}

function toFindings(issue: Issue, base: Path, lookUp: LookUp): Finding[] {
  const path = [...base, ...issue.path];
  if (issue.code === 'custom') return [{ path, message: issue.message }];
  if (issue.code === 'unrecognized_keys' || issue.code === 'invalid_key') {
    const [holder, keys] =
      issue.code === 'invalid_key'
        ? [path.slice(0, -1), [String(path.at(-1))]]
        : [path, issue.keys];
    return keys.slice(0, MOST_ISSUES).map((key) => ({
      path: [...holder, key],
      message: `${quoted(key)} is not a key here.${unknownKey(key, holder, lookUp)}`,
    }));
  }
  if (issue.code === 'invalid_union') {
    // The form whose outer shape matched is the one the writer meant.
    const isOtherShape = (inner: Issue): boolean =>
      inner.code === 'invalid_type' && inner.path.length === 0;
    const meant = issue.errors.find((issues) => !issues.some(isOtherShape));
    if (meant)
      return meant.slice(0, MOST_ISSUES).flatMap((inner) => toFindings(inner, path, lookUp));
  }
  const { value } = lookUp(path);
  if (value !== undefined)
    return [{ path, message: `${subject(path)} ${predicate(issue, path, lookUp)}` }];

  const holder = lookUp(path.slice(0, -1));
  const known = keysOf(holder.outline);
  const misspelt = Object.keys(holder.value ?? {})
    .slice(0, MOST_ISSUES)
    .find((key) => !known.includes(key) && nearest(key, known) === path.at(-1));
  if (misspelt === undefined) {
    return [{ path, message: `${subject(path)} ${missing(path, lookUp)}`, isMissing: true }];
  }
  // A misspelt key is one slip. It is reported as unknown, unless it was to tell the entry's kind.
  const unknown = {
    code: 'unrecognized_keys',
    keys: [misspelt],
    path: [],
    message: '',
  } satisfies Issue;
  return issue.code === 'invalid_union' && issue.discriminator
    ? toFindings(unknown, path.slice(0, -1), lookUp)
    : [];
}

/** Parses with a schema, and words its complaints for someone writing a file. */
export function parseOrFind<Content>(
  schema: z.ZodType<Content>,
  root: unknown,
): { content: Content } | { findings: Finding[] } {
  const result = schema.safeParse(root);
  if (result.success) return { content: result.data };
  const lookUp: LookUp = (path) => ({
    value: path.reduce(
      (value, step) => (isKeyed(value) && Object.hasOwn(value, step) ? value[step] : undefined),
      root,
    ),
    outline: path.reduce(inside, outlineOf(schema)),
  });
  const issues = result.error.issues.slice(0, MOST_ISSUES);
  return { findings: issues.flatMap((issue) => toFindings(issue, [], lookUp)) };
}
