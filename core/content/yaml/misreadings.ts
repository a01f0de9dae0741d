import {
  isMap,
  isScalar,
  isSeq,
  type Document,
  type Pair,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { quoted, shortened } from '../place';
import type { Path, Range } from '../source';
import { hashBeganComment, inQuotes, lineAround } from './advice';
import {
  allows,
  inside,
  isRequired,
  keysOf,
  keysUnder,
  longestText,
  type Outline,
} from './outline';
import { aliasTargets, isBlank, keyOf, rangeOfNode } from './plain';

/** Something that is sound YAML, and is read otherwise than its writer meant. */
interface Misreading {
  readonly path: Path;
  readonly range: Range;
  readonly message: string;
}

/** The longest name or id. Anything that may be longer is prose. */
const NAME_LENGTH = 60;
const SENTENCE_END = /[.!?…]["'”’)]?$/;

/** Whether a comment reads as the rest of the text before it. */
function continuesText(text: string, gap: string, comment: string, isProse: boolean): boolean {
  const isWorded = isProse || /[\s\p{Lu}]/u.test(text);
  if (/^\d/.test(comment)) return isWorded || gap === ' ';
  if (gap !== ' ' || !isWorded || SENTENCE_END.test(text)) return false;
  if (/^\s*(todo|fixme|note)\b/i.test(comment)) return false;
  const endsSentence = isProse && /^ \p{Ll}/u.test(comment) && SENTENCE_END.test(comment);
  return /^([^\s#]| \d)/.test(comment) || /\b(the|an?)$/.test(text) || endsSentence;
}

export function misreadingsIn(text: string, document: Document, root: Outline): Misreading[] {
  const misreadings: Misreading[] = [];
  const aliased = new Set(aliasTargets(document).values());
  const textAfter = (node: unknown): string => text.slice(rangeOfNode(node)[1]).slice(0, 200);

  function cutByComment(
    node: Scalar,
    key: string | undefined,
    outline: Outline,
  ): string | undefined {
    const [start, end] = rangeOfNode(node);
    const [whole, gap = '', comment = ''] = /^( +|\n +(?=#\d))#(.*)/.exec(textAfter(node)) ?? [];
    const isProse = longestText(outline) > NAME_LENGTH;
    return whole && continuesText(node.source ?? '', gap, comment.trimEnd(), isProse)
      ? hashBeganComment(key, (text.slice(start, end) + whole).replace(/\s+/g, ' ').trim())
      : undefined;
  }

  function listAsText({ source = '', range }: Scalar, key = ''): string | undefined {
    const written = text.slice(range?.[0], range?.[1]);
    const parts = written.split(/(?:[,;] | or |\n)\s*/).map((part) => part.replace(/^- ?/, ''));
    return parts.length > 1
      ? `This would be read as one text, not as a list. For a list, write: ${key}: [${shortened(parts.join(', '), 100)}]. For one text, write: ${inQuotes(key, source)}`
      : undefined;
  }

  function inScalar(node: Scalar, outline: Outline, path: Path): void {
    const step = path.at(-1);
    const range = rangeOfNode(node);
    const key = typeof step === 'string' ? step : undefined;
    const longest = longestText(outline);
    const tag = node.tag?.startsWith('!') ? node.tag : undefined;
    const mark = tag ?? (node.anchor && !aliased.has(node) ? `&${node.anchor}` : undefined);
    const isPlain = node.type === 'PLAIN';
    const mayBeList = allows(outline, 'array') && longest <= NAME_LENGTH;
    const messages = [
      mark &&
        `${quoted(mark)} would be left out of the text. To keep it, write: ${inQuotes(key, `${mark} ${node.source ?? ''}`)}`,
      isPlain && cutByComment(node, key, outline),
      isPlain && mayBeList && listAsText(node, key),
    ];
    for (const message of messages) if (message) misreadings.push({ path, range, message });
  }

  /** A key that is indented too far below a text becomes part of it. */
  function swallowedKey(node: Scalar, keys: readonly string[], path: Path): void {
    if (node.type === 'QUOTE_DOUBLE' || node.type === 'QUOTE_SINGLE') return;
    const [start, end] = rangeOfNode(node);
    const found = Array.from(text.slice(start, end).matchAll(/\n +(\w+):/g)).find(([, word = '']) =>
      keys.includes(word),
    );
    if (!found) return;
    const line = lineAround(text, start + found.index + 1);
    misreadings.push({
      path,
      range: [line.start, line.start + line.text.length],
      message: `This line would be read as part of the text above. If "${found[1] ?? ''}" is a key, line it up with "${String(path.at(-1))}", and put a space after its colon. If it is text, move that word up to the end of the line above.`,
    });
  }

  function inEmptyPair(pair: Pair, next: Pair | undefined, outline: Outline): string | undefined {
    const key = keyOf(pair, outline);
    const value = inside(outline, key);
    const comment = /^ *: +(#.*)/.exec(textAfter(pair.key))?.[1] ?? '';
    if (longestText(value) > 0 && /^#(\S| \d)/.test(comment)) return hashBeganComment(key, comment);
    const empty = `${quoted(key)} is empty.`;
    const ending = isRequired(outline, key) ? '.' : ', or remove it.';
    const follower = next && keyOf(next, outline);
    if (follower && keysUnder(outline, key).includes(follower.toLowerCase())) {
      return `${empty} If "${follower}" belongs to it, indent what follows by two more spaces.`;
    }
    if (allows(value, 'object')) return `${empty} Indent what belongs to it below it${ending}`;
    // An empty list is just that.
    const isList = value.length === 1 && allows(value, 'array');
    return isList ? undefined : `${empty} Write its value after the colon${ending}`;
  }

  function inMap({ items }: YAMLMap, outline: Outline, base: Path): void {
    for (const [index, pair] of items.entries()) {
      const key = keyOf(pair, outline);
      const path = [...base, key];
      const message = isBlank(pair.value) && inEmptyPair(pair, items[index + 1], outline);
      if (message) misreadings.push({ path, range: rangeOfNode(pair.key), message });
      if (isScalar(pair.value)) swallowedKey(pair.value, keysOf(outline), path);
      inNode(pair.value, inside(outline, key), path);
    }
  }

  function inList(list: YAMLSeq, outline: Outline, path: Path): void {
    const entry = inside(outline, 0);
    const range = rangeOfNode(list);
    const isBareText = list.flow && longestText(entry) > 0;
    const written = isBareText ? text.slice(...range).replace(/"[^"]*"|'[^']*'/g, '') : '';
    // In [1,2,3] the commas can only be meant as commas.
    const figure = /[[ ] *([+-]?\d{1,9}(?:,\d{1,9}|(?:,\d{3})+))(?= *\]|, | \p{L})/u.exec(
      written,
    )?.[1];
    if (figure) {
      const key = String(path.at(-1));
      const parts = figure.split(',');
      const message = `The comma in ${figure} makes separate entries of "${key}": ${parts.join(' and ')}. For one, put it in quotes: "${figure}". For several, put a space after the comma.`;
      misreadings.push({ path, range, message });
    }
    for (const [index, item] of list.items.entries()) inNode(item, entry, [...path, index]);
  }

  function inNode(node: unknown, outline: Outline, path: Path): void {
    if (outline.length === 0 || isBlank(node)) return;
    if (isMap(node)) inMap(node, outline, path);
    else if (isSeq(node)) inList(node, outline, path);
    else if (isScalar(node) && longestText(outline) > 0) inScalar(node, outline, path);
  }

  inNode(document.contents, root, []);
  return misreadings;
}
