import * as z from 'zod';
import { listed } from '../game/words';
import { didYouMean } from './nearest';
import type { Path } from './yaml-tree';

/** Something wrong at a place in a file. A warning does not stop the file from playing. */
export interface Finding {
  readonly path: Path;
  readonly message: string;
  readonly warning?: true;
}

const KINDS: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, each entry starting with "- "',
  object: 'a set of "key: value" lines',
  record: 'a set of "key: value" lines',
};
const UNITS: Partial<Record<string, string>> = { string: ' characters', array: ' entries' };
const MOST_OPTIONS_LISTED = 8;

function quoted(input: unknown): string {
  if (typeof input === 'object') return Array.isArray(input) ? 'a list' : 'a set of keys';
  const text = JSON.stringify(input);
  return text.length > 40 ? `${text.slice(0, 40)}…"` : text;
}

function notAnOption(input: unknown, allowed: readonly unknown[]): string {
  const options = allowed.map(String);
  const choice = options.length > MOST_OPTIONS_LISTED ? '' : ` Use ${listed(options, 'or')}.`;
  if (input === undefined) return `is missing.${choice}`;
  const advice = choice || (typeof input === 'string' ? didYouMean(input, options) : '');
  return `cannot be ${quoted(input)}.${advice}`;
}

/** What is wrong, worded to follow the name of the field. */
function predicate(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is missing.'
        : `must be ${KINDS[issue.expected] ?? issue.expected}, not ${quoted(issue.input)}.`;
    case 'invalid_value':
      return notAnOption(issue.input, issue.values);
    case 'too_small':
      return issue.origin in UNITS && issue.minimum === 1
        ? 'cannot be empty.'
        : `must be at least ${issue.minimum}${UNITS[issue.origin] ?? ''}.`;
    case 'too_big':
      return `must be at most ${issue.maximum}${UNITS[issue.origin] ?? ''}.`;
    case 'invalid_union': {
      if (!issue.discriminator || !Array.isArray(issue.options)) return 'has none of its forms.';
      const input = issue.input as Record<string, unknown>;
      return notAnOption(input[issue.discriminator], issue.options);
    }
    case 'unrecognized_keys': {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `is not a key here.${didYouMean(issue.keys[0] ?? '', known)}`;
    }
    default:
      return undefined;
  }
}

function subject(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'The file';
  return typeof last === 'number'
    ? `Entry ${last + 1} of ${subject(path.slice(0, -1))}`
    : `"${String(last)}"`;
}

function toFindings(issue: z.core.$ZodIssue, base: Path): Finding[] {
  const path = [...base, ...issue.path];
  if (issue.code === 'invalid_union') {
    // The form whose outer shape matched is the one the writer meant.
    const isOtherShape = (inner: z.core.$ZodIssue): boolean =>
      inner.code === 'invalid_type' && inner.path.length === 0;
    const [meant] = issue.errors
      .filter((issues) => !issues.some(isOtherShape))
      .sort((one, other) => one.length - other.length);
    if (meant) return meant.flatMap((inner) => toFindings(inner, path));
  }
  if (issue.code === 'custom') return [{ path, message: issue.message }];
  const place = issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
  return [{ path: place, message: `${subject(place)} ${issue.message}` }];
}

/** Parses with a schema, and words its complaints for someone writing a file. */
export function parseOrFind<Content>(
  schema: z.ZodType<Content>,
  value: unknown,
): { content: Content } | { findings: Finding[] } {
  const result = schema.safeParse(value, { error: predicate });
  return result.success
    ? { content: result.data }
    : { findings: result.error.issues.flatMap((issue) => toFindings(issue, [])) };
}
