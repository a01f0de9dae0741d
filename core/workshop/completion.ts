// What may be typed at a place in the text. It goes by indentation, since the text is mostly broken
// at the moment when it is asked.
import { fieldAt, type Field } from './fields';
import { hintAt, type Guide } from './guide';
import { namesFor } from './names';
import { lineStart } from './text/splice';
import { inline } from './text/writing';

export interface Suggestion {
  readonly label: string;
  /** What is put in the text. */
  readonly text: string;
  readonly help?: string | undefined;
}

const INDENT = /^[ -]*/;

/** The keys of the blocks that a line lies in, outermost first. */
function keysAbove(text: string, start: number, indent: string): string[] {
  const keys: string[] = [];
  // A list's dashes may stand in the same column as its key.
  const limitOf = (lead: string): number =>
    lead.includes('-') ? lead.indexOf('-') + 1 : lead.length;
  for (let [end, limit] = [start, limitOf(indent)]; end > 0 && limit > 0;) {
    const from = lineStart(text, end - 1);
    const [, lead, key] = /^([ -]*)(\w+) *:/.exec(text.slice(from, end)) ?? [];
    if (lead !== undefined && key !== undefined && lead.length < limit) {
      keys.unshift(key);
      limit = limitOf(lead);
    }
    end = from;
  }
  return keys;
}

interface Context {
  readonly keys: readonly string[];
  /** A key could begin here. */
  readonly isOpen: boolean;
  readonly typed: string;
}

/** Follows the keys and brackets of the line itself, up to the cursor. */
function contextIn(line: string): Context {
  const levels: { key?: string; isList?: boolean }[] = [{}];
  let typed = '';
  for (const [token] of line.matchAll(/"[^"]*"|: +|[{}[\],]|[^"{}[\],:]+|./g)) {
    const level = levels.at(-1) ?? {};
    const opens = '{['.includes(token) && typed.trim() === '';
    const isInBrackets = levels.length > 1;
    if (opens) levels.push({ isList: token === '[' });
    else if ('}]'.includes(token) && isInBrackets) levels.pop();
    else if (token === ',' && isInBrackets) level.key = undefined;
    else if (token.startsWith(': ') && level.key === undefined) level.key = typed.trim();
    else {
      typed += token;
      continue;
    }
    typed = '';
  }
  const { key, isList } = levels.at(-1) ?? {};
  const keys = levels.flatMap((level) => level.key ?? []);
  return { keys, isOpen: key === undefined && !isList, typed: typed.trimStart() };
}

function entryOf(field: Field): Field {
  return field.kind === 'list' ? entryOf(field.entry) : field;
}

/** With the keys of every variant, as the line that says which may not be written yet. */
function keysOf(field: Field): [string, Field][] {
  if (field.kind === 'group') return [...field.keys];
  if (field.kind === 'table') return field.keys?.map((key) => [key, field.entry]) ?? [];
  if (field.kind !== 'variants') return [];
  const tag = fieldAt(field, {}, [field.tag]);
  const keys = new Map([...field.groups.values()].flatMap((group) => [...group.keys]));
  return [...(tag ? keys.set(field.tag, tag) : keys)];
}

export function completionsAt(
  guide: Guide,
  piece: unknown,
  text: string,
  offset: number,
): { from: number; suggestions: Suggestion[] } {
  const start = lineStart(text, offset);
  const line = text.slice(start, offset);
  const indent = INDENT.exec(line)?.[0] ?? '';
  const { keys, isOpen, typed } = contextIn(line.slice(indent.length));
  const path = [...keysAbove(text, start, indent), ...keys];
  const field = path.reduce<Field | undefined>((outer, key) => {
    const inner = outer && keysOf(outer).find(([each]) => each === key)?.[1];
    return inner && entryOf(inner);
  }, guide.field);

  const suggestionsFor = (found: Field): Suggestion[] => {
    if (found.kind === 'word') return found.words.map((word) => ({ label: word, text: word }));
    if (found.kind === 'flag')
      return ['true', 'false'].map((word) => ({ label: word, text: word }));
    if (found.kind === 'text') {
      const named = hintAt(guide, path).names ? namesFor(guide, piece, path) : [];
      return named.map(({ id, title }) => ({ label: id, text: inline(id, true), help: title }));
    }
    return (isOpen ? keysOf(found) : []).map(([key, { description }]) => {
      const { label, help = description ?? label } = hintAt(guide, [...path, key]);
      return { label: key, text: `${key}: `, help };
    });
  };
  return { from: offset - typed.length, suggestions: field ? suggestionsFor(field) : [] };
}
