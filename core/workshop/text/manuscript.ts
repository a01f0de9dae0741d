// A YAML text with its value and the place of each part. After a change only the entry around it
// is read again, which keeps a keystroke cheap in a file of any size.
import { isAlias, isCollection, isMap, isNode, isScalar, isSeq, type YAMLSeq } from 'yaml';
import type { Path } from '../../content/source';
import { inside, type Outline } from '../../content/yaml/outline';
import { parseYaml, tidied, YamlFault } from '../../content/yaml/parse';
import { isBlank, keyOf, rangeOfNode, toPlain } from '../../content/yaml/plain';
import { isKeyed, itemsOf, valueAt, withValue, type Keyed } from '../values';
import { columnOf, spliced, type Splice } from './splice';

/** An entry of a map or a list, by its offsets in the text. */
export interface Part {
  readonly step: PropertyKey;
  /** Where its key or its dash is. */
  readonly lead: number;
  /** Where its value is. A blank value is empty, and just after its colon or dash. */
  readonly start: number;
  readonly end: number;
  readonly kind: 'map' | 'list' | 'scalar' | 'alias' | 'blank';
  /** Its value is written between brackets. */
  readonly isFlow: boolean;
  readonly parts: readonly Part[];
}

export interface Manuscript {
  readonly text: string;
  readonly outline: Outline;
  readonly root: Part;
  /** Every scalar is text, as the checker reads it. */
  readonly value: unknown;
  /** An alias ties distant parts together, so such a text is always read whole. */
  readonly hasAliases: boolean;
}

function kindOf(node: unknown): Part['kind'] {
  if (isMap(node)) return 'map';
  if (isSeq(node)) return 'list';
  if (isAlias(node)) return 'alias';
  return isScalar(node) && !isBlank(node) ? 'scalar' : 'blank';
}

function dashesOf({ srcToken }: YAMLSeq): number[] {
  const tokens = srcToken?.type === 'block-seq' ? srcToken.items.flatMap(({ start }) => start) : [];
  return tokens.filter(({ type }) => type === 'seq-item-ind').map(({ offset }) => offset);
}

function partsOf(text: string, node: unknown, outline: Outline): Part[] {
  if (isSeq(node)) {
    const dashes = dashesOf(node);
    return node.items.map((item, index) => {
      const lead = dashes[index] ?? rangeOfNode(item)[0];
      return partOf(text, item, inside(outline, index), { step: index, lead, blankAt: lead + 1 });
    });
  }
  return (isMap(node) ? node.items : []).map((pair) => {
    const step = keyOf(pair, outline);
    const [lead, keyEnd] = rangeOfNode(pair.key);
    const blankAt = text.indexOf(':', keyEnd) + 1;
    return partOf(text, pair.value, inside(outline, step), { step, lead, blankAt });
  });
}

type Gap = Pick<Part, 'step' | 'lead'> & { readonly blankAt: number };

function partOf(text: string, node: unknown, outline: Outline, place: Gap): Part {
  const { step, lead, blankAt } = place;
  const kind = kindOf(node);
  const parts = partsOf(text, node, outline);
  const isFlow = isCollection(node) && node.flow === true;
  const [start, wideEnd] =
    isNode(node) && kind !== 'blank' ? rangeOfNode(node) : [blankAt, blankAt];
  // The library's ranges run on over the line breaks and comments that follow a block.
  const end =
    (isFlow ? wideEnd : parts.at(-1)?.end) ?? start + text.slice(start, wideEnd).trimEnd().length;
  return { step, lead, start, end, kind, isFlow, parts };
}

function holdsAlias({ kind, parts }: Part): boolean {
  return kind === 'alias' || parts.some(holdsAlias);
}

/** Gives nothing for broken YAML. The text's lines must end in a bare line feed. */
function read(text: string, outline: Outline): Manuscript | undefined {
  // The checker drops a pasted code fence. A comment in its place keeps the offsets.
  const tidy = tidied(text.replace(/^```(?=\w*$)/gm, '###'));
  try {
    const document = parseYaml(tidy);
    if (document.errors.length > 0) return undefined;
    const value = toPlain(tidy, document, outline);
    const root = partOf(tidy, document.contents, outline, { step: '', lead: 0, blankAt: 0 });
    return { text, outline, root, value, hasAliases: holdsAlias(root) };
  } catch (fault) {
    if (fault instanceof YamlFault) return undefined;
    throw fault;
  }
}

export function readManuscript(text: string, outline: Outline): Manuscript | undefined {
  const manuscript = read(text, outline);
  return manuscript?.root.kind === 'map' ? manuscript : undefined;
}

/** The root, and the parts along a path for as far as they exist. */
export function trailTo({ root }: Manuscript, path: Path): Part[] {
  const trail = [root];
  for (const step of path) {
    const part = trail.at(-1)?.parts.find((each) => each.step === step);
    if (!part) break;
    trail.push(part);
  }
  return trail;
}

export function outlineAt({ outline }: Manuscript, path: Path): Outline {
  return path.reduce(inside, outline);
}

function shifted(part: Part, by: number): Part {
  const { step, lead, start, end, kind, isFlow, parts } = part;
  const moved = parts.length > 0 ? parts.map((each) => shifted(each, by)) : parts;
  return { step, lead: lead + by, start: start + by, end: end + by, kind, isFlow, parts: moved };
}

/** An entry of a block, which owns the text up to whatever comes next. */
interface Entry {
  readonly parent: Part;
  readonly path: Path;
  readonly index: number;
  readonly lead: number;
  readonly limit: number;
}

/** Innermost first. */
function entriesAround(parent: Part, path: Path, outerLimit: number, splice: Splice): Entry[] {
  const index = parent.parts.findLastIndex(({ lead }) => lead <= splice.at);
  const part = parent.parts[index];
  const limit = parent.parts[index + 1]?.lead ?? outerLimit;
  if (!part || parent.isFlow || splice.at + splice.removed.length >= limit) return [];
  const inner = entriesAround(part, [...path, part.step], limit, splice);
  return [...inner, { parent, path, index, lead: part.lead, limit }];
}

/** The tree with other parts in place of one entry, and all that follows it moved. */
function grafted(part: Part, path: Path, index: number, parts: readonly Part[], by: number): Part {
  const [step, ...rest] = path;
  const at = step === undefined ? index : part.parts.findIndex((each) => each.step === step);
  const own = part.parts.slice(at, at + 1);
  const all = [
    ...part.parts.slice(0, at),
    ...(step === undefined ? parts : own.map((each) => grafted(each, rest, index, parts, by))),
    ...part.parts.slice(at + 1).map((each) => shifted(each, by)),
  ];
  const numbered = all.map((each, place) =>
    part.kind === 'list' && each.step !== place ? { ...each, step: place } : each,
  );
  return { ...part, parts: numbered, end: all.at(-1)?.end ?? part.end };
}

/** A block's value, with what an entry now reads as in its place. Nothing if a key is repeated. */
function joinedValue(before: unknown, { parent, index }: Entry, piece: Manuscript): unknown {
  if (parent.kind === 'list') return itemsOf(before).toSpliced(index, 1, ...itemsOf(piece.value));
  const steps = parent.parts.toSpliced(index, 1, ...piece.root.parts).map(({ step }) => step);
  if (new Set(steps).size < steps.length || !isKeyed(before)) return undefined;
  const others = withValue(before, [parent.parts[index]?.step ?? ''], undefined) as Keyed;
  return { ...others, ...(piece.value as Keyed) };
}

/** Gives nothing unless the changed entry reads by itself as entries of the same block. */
function rereadEntry(before: Manuscript, text: string, entry: Entry): Manuscript | undefined {
  const { parent, path, index, lead, limit } = entry;
  const column = columnOf(text, lead);
  const by = text.length - before.text.length;
  const own = text.slice(lead, limit + by);
  // What follows must still begin a line, in the column where it did.
  const isClosed = limit > before.text.length || /\n *$/.test(own);
  const isAligned = columnOf(text, limit + by) === columnOf(before.text, limit);
  if (!isClosed || (limit <= before.text.length && !isAligned)) return undefined;
  if (/^(---|\.\.\.|%)/m.test(own)) return undefined;
  const piece = read(' '.repeat(column) + own, outlineAt(before, path));
  if (piece?.root.kind !== parent.kind || piece.root.isFlow) return undefined;
  if (piece.hasAliases || piece.root.parts[0]?.lead !== column) return undefined;
  const joined = joinedValue(valueAt(before.value, path), entry, piece);
  if (joined === undefined) return undefined;
  const parts = piece.root.parts.map((part) => shifted(part, lead - column));
  const root = grafted(before.root, path, index, parts, by);
  return { ...before, text, root, value: withValue(before.value, path, joined) };
}

/** What `readManuscript` would give for the changed text. */
export function reread(before: Manuscript, splice: Splice): Manuscript | undefined {
  const text = spliced(before.text, splice);
  const around = entriesAround(before.root, [], before.text.length + 1, splice);
  for (const entry of before.hasAliases ? [] : around) {
    const after = rereadEntry(before, text, entry);
    if (after) return after;
  }
  return readManuscript(text, before.outline);
}
