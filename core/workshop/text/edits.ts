// What a form does to the text. Each edit is one splice, which touches only its own entry's lines.
import type { Path } from '../../content/source';
import { keysOf } from '../../content/yaml/outline';
import { itemsOf, valueAt, withValue } from '../values';
import { outlineAt, reread, trailTo, type Manuscript, type Part } from './manuscript';
import { columnOf, lineEnd, lineStart, type Splice } from './splice';
import { afterColon, block, inline, isBlock, listEntry, paragraph, writtenKey } from './writing';

export type Edit =
  /** Makes whatever is missing on the way. The index just past a list's end adds to it. */
  | { readonly type: 'set'; readonly path: Path; readonly value: unknown }
  | { readonly type: 'remove'; readonly path: Path }
  /** Gives an entry of a list another index. */
  | { readonly type: 'move'; readonly path: Path; readonly to: number };

export const set = (path: Path, value: unknown): Edit => ({ type: 'set', path, value });
export const remove = (path: Path): Edit => ({ type: 'remove', path });

function replacing(text: string, from: number, to: number, inserted: string): Splice {
  return { at: from, removed: text.slice(from, to), inserted };
}

const isBlockPart = ({ parts, isFlow }: Part): boolean => parts.length > 0 && !isFlow;

/** Whether lines indented to this column would take in a comment that follows. */
function hasDeepComment(text: string, at: number, column: number): boolean {
  const after = text.slice(lineEnd(text, at), at + 500);
  return (/^(?:\n *)*?\n( *)#/.exec(after)?.[1]?.length ?? -1) >= column;
}

/** Text that took several lines, or now has them, is written as a paragraph. */
function replaceText(text: string, part: Part, value: string): Splice {
  const { lead, start, end } = part;
  const written = text.slice(start, end);
  const column = columnOf(text, lead) + 2;
  const comment = /^[|>][-+\d]*(.*)/.exec(written)?.[1] ?? text.slice(end, lineEnd(text, end));
  const isBeside = !text.slice(lead, start).includes('\n');
  const wantsLines = (written + value).includes('\n') && isBeside;
  const lines = wantsLines && !hasDeepComment(text, end, column) && paragraph(value, column);
  const inserted = lines ? lines[0] + comment + lines[1] : inline(value, false) + comment;
  return replacing(text, start, lineEnd(text, end), inserted);
}

function replace(text: string, part: Part, parent: Part | undefined, value: unknown): Splice {
  const { lead, start, end, kind } = part;
  const gap = kind === 'blank' ? ' ' : '';
  if (!parent || parent.isFlow) return replacing(text, start, end, gap + inline(value, true));
  if (kind === 'scalar' && typeof value === 'string') return replaceText(text, part, value);
  const keepsBrackets = part.isFlow && part.parts.length > 0;
  if (!isBlockPart(part) && (keepsBrackets || !isBlock(value))) {
    return replacing(text, start, end, gap + inline(value, false));
  }
  const column = columnOf(text, lead);
  if (parent.kind === 'list') return replacing(text, lead, end, listEntry(value, column));
  // A comment beside the key stays beside it.
  const colon = lead + (/^("[^"]*"|'[^']*'|.*?) *:/.exec(text.slice(lead, end))?.[0].length ?? 0);
  const tail = isBlockPart(part) ? colon : end;
  const comment = text.slice(tail, lineEnd(text, tail));
  const written = afterColon(value, column);
  const inserted = isBlock(value) ? comment + written : written + comment.replace(/ &\S+/, '');
  return replacing(text, colon, lineEnd(text, end), inserted);
}

/** A new key goes after those that the schema lists before it, and a new entry at the end. */
function neighbourOf(parent: Part, step: PropertyKey, order: readonly string[]): Part | undefined {
  const earlier = order.slice(0, Math.max(0, order.indexOf(String(step))));
  const before = parent.parts.findLast((part) => earlier.includes(String(part.step)));
  return before ?? parent.parts.at(-1);
}

function insert(
  text: string,
  parent: Part,
  after: Part,
  step: PropertyKey,
  value: unknown,
): Splice {
  if (parent.isFlow) {
    const key = parent.kind === 'map' ? `${writtenKey(step)}: ` : '';
    return replacing(text, after.end, after.end, `, ${key}${inline(value, true)}`);
  }
  const column = columnOf(text, after.lead);
  const at = lineEnd(text, after.end);
  const indent = `\n${' '.repeat(column)}`;
  if (parent.kind === 'map')
    return replacing(text, at, at, indent + block({ [step]: value }, column));
  // An entry follows the style of the one before it.
  const isSpaced = text.startsWith('\n\n', lineStart(text, after.lead) - 2);
  const entry = after.isFlow ? `- ${inline(value, false)}` : listEntry(value, column);
  return replacing(text, at, at, (isSpaced ? '\n' : '') + indent + entry);
}

function cutFromBrackets(text: string, { parts }: Part, part: Part): Splice {
  const comma = /^\s*, */.exec(text.slice(part.end, part.end + 200))?.[0];
  const before = parts[parts.indexOf(part) - 1];
  const isLast = !comma && before && /^\s*,\s*$/.test(text.slice(before.end, part.lead));
  return replacing(text, isLast ? before.end : part.lead, part.end + (comma?.length ?? 0), '');
}

function cutFromBlock(text: string, { parts }: Part, part: Part): Splice {
  const from = lineStart(text, part.lead);
  const to = lineEnd(text, part.end);
  if (text.slice(from, part.lead).trim() === '') {
    const isBetweenBlanks = text.startsWith('\n\n', from - 2) && text.startsWith('\n\n', to);
    return from === 0
      ? replacing(text, 0, to + 1, '')
      : replacing(text, from - (isBetweenBlanks ? 2 : 1), to, '');
  }
  // It shares its line with a dash, which passes to the next key if nothing lies between.
  const next = parts[1]?.lead ?? to;
  return replacing(text, part.lead, text.slice(to, next).trim() === '' ? next : to, '');
}

/** An entry's lines, with the comments right above them. */
function linesOf(text: string, part: Part, floor: number): [number, number] {
  let from = lineStart(text, part.lead);
  for (let above; (above = lineStart(text, from - 1)) > floor; from = above) {
    if (!/^ *#/.test(text.slice(above, from))) break;
  }
  return [from, lineEnd(text, part.end)];
}

/** The entries change places, and what lies between them stays. */
function reorder(text: string, list: Part, from: number, to: number): Splice {
  const first = Math.min(from, to);
  const spans = list.parts.slice(first, Math.max(from, to) + 1).map((part, index) => {
    const floor = list.parts[first + index - 1]?.end ?? list.lead;
    return list.isFlow ? ([part.lead, part.end] as const) : linesOf(text, part, floor);
  });
  const pieces = spans.map((span) => text.slice(...span));
  pieces.splice(to - first, 0, ...pieces.splice(from - first, 1));
  const gapAfter = (index: number): string =>
    text.slice(spans[index]?.[1], spans[index + 1]?.[0] ?? 0);
  const inserted = pieces.map((piece, index) => piece + gapAfter(index)).join('');
  return replacing(text, spans[0]?.[0] ?? 0, spans.at(-1)?.[1] ?? 0, inserted);
}

/** What an edit makes of a value. */
export function editedValue(value: unknown, edit: Edit): unknown {
  const { path } = edit;
  if (edit.type !== 'move')
    return withValue(value, path, edit.type === 'set' ? edit.value : undefined);
  const outer = path.slice(0, -1);
  const from = Number(path.at(-1));
  const list = itemsOf(valueAt(value, outer));
  return withValue(value, outer, list.toSpliced(from, 1).toSpliced(edit.to, 0, list[from]));
}

function spliceOf(manuscript: Manuscript, edit: Edit): Splice | undefined {
  const { text } = manuscript;
  const trail = trailTo(manuscript, edit.path);
  const reached = trail.at(-1) ?? manuscript.root;
  const parent = trail.at(-2);
  const found = edit.path.slice(0, trail.length - 1);
  const step = edit.path[trail.length - 1];
  const newValueAt = (path: Path): unknown => valueAt(editedValue(manuscript.value, edit), path);
  if (step === undefined && parent) {
    if (edit.type === 'set') return replace(text, reached, parent, edit.value);
    if (edit.type === 'move') return reorder(text, parent, Number(reached.step), edit.to);
    if (parent.parts.length === 1) {
      return replace(text, parent, trail.at(-3), parent.kind === 'list' ? [] : {});
    }
    return (parent.isFlow ? cutFromBrackets : cutFromBlock)(text, parent, reached);
  }
  if (step === undefined || (edit.type !== 'set' && reached.kind !== 'alias')) return undefined;
  const after = neighbourOf(reached, step, keysOf(outlineAt(manuscript, found)));
  // What is in the way, such as an alias or a lone value, is written out anew with the change in it.
  return after && reached.kind === (typeof step === 'number' ? 'list' : 'map')
    ? insert(text, reached, after, step, newValueAt([...found, step]))
    : replace(text, reached, parent, newValueAt(found));
}

/** Gives nothing if the text would break, as when what an alias repeats is removed. */
export function edited(manuscript: Manuscript, edits: readonly Edit[]): Manuscript | undefined {
  return edits.reduce<Manuscript | undefined>((before, edit) => {
    const splice = before && spliceOf(before, edit);
    return splice ? reread(before, splice) : before;
  }, manuscript);
}
