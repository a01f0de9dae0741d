import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  visit,
  type Alias,
  type Document,
  type Node,
  type Pair,
  type YAMLMap,
} from 'yaml';
import { quoted } from '../place';
import { MAX_ILLUSTRATED_SIZE, type Range } from '../source';
import { beginsWithMark, lineAround, partsOf, spaceAfterColon } from './advice';
import {
  allows,
  inside,
  keysOf,
  longestText,
  NOTHING,
  respelt,
  wordsOf,
  type Outline,
} from './outline';
import { MAX_DEPTH, TOO_DEEP, YamlFault } from './parse';

export function rangeOfNode(node: unknown): Range {
  const [start = 0, end = start] = (isNode(node) ? node.range : undefined) ?? [];
  return [start, end];
}

export function isBlank(node: unknown): boolean {
  return !node || (isScalar(node) && node.type === 'PLAIN' && !node.source);
}

/** A pair's key as the schema spells it. */
export function keyOf({ key }: Pair, outline: Outline): string {
  return respelt(isScalar(key) ? (key.source ?? '') : '', keysOf(outline));
}

/** One pass for all aliases: the library's own look-up reads the whole document for each. */
export function aliasTargets(document: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

function withoutValue(name: string, outline: Outline): string {
  if (/^\w+:\S/.test(name)) return spaceAfterColon(name);
  const [word = ''] = name.split(' ');
  return keysOf(outline).includes(word)
    ? `A colon, a space and a value must follow "${word}". If it is part of a text with a comma, put that text in straight quotes.`
    : `Inside { }, a comma ends the text, which leaves ${quoted(name)} over. Put straight quotes around the whole text.`;
}

/** A document as plain values, with keys and fixed words as the schema spells them. */
export function toPlain(text: string, document: Document, root: Outline): unknown {
  const targets = aliasTargets(document);
  let budget = MAX_ILLUSTRATED_SIZE;

  /** Text such as `{hero}` or `*gasp*`, which YAML takes for something else. */
  function unquotedText(node: unknown): YamlFault {
    const range = rangeOfNode(node);
    const line = lineAround(text, range[0]);
    const { key, value } = partsOf(line.text);
    const written = text.slice(...range);
    const isWholeValue = value.startsWith(written);
    return new YamlFault(
      range,
      isWholeValue ? beginsWithMark(key, value) : beginsWithMark(undefined, written),
    );
  }

  function convertMap(map: YAMLMap, outline: Outline, depth: number, alias?: Alias): object {
    const entries = new Map<string, unknown>();
    for (const { key, value } of map.items) {
      const written = convert(key, NOTHING, depth, alias);
      if (typeof written !== 'string') throw unquotedText(key);
      const name = respelt(written, keysOf(outline));
      const fault = (message: string): YamlFault => new YamlFault(rangeOfNode(key), message);
      if (map.flow && value === null) throw fault(withoutValue(name, outline));
      if (name === '__proto__') throw fault('A key cannot be "__proto__".');
      const converted = convert(value, inside(outline, name), depth, alias);
      if (converted === undefined) continue;
      if (entries.has(name)) {
        throw fault(
          `${quoted(name)} is given twice. Remove one, or if a new entry of a list begins here, put "- " before its first key.`,
        );
      }
      entries.set(name, converted);
    }
    return Object.fromEntries(entries);
  }

  function convert(node: unknown, outline: Outline, depth: number, alias?: Alias): unknown {
    budget -= isScalar(node) ? Math.max(1, String(node.value).length) : 1;
    if (budget < 0 || depth > MAX_DEPTH) {
      const cause = alias
        ? 'What this * repeats makes the file larger than the limit of 12 MB.'
        : TOO_DEEP;
      throw new YamlFault(rangeOfNode(alias ?? node), cause);
    }
    if (isAlias(node)) {
      const target = targets.get(node);
      if (!target) throw unquotedText(node);
      return convert(target, outline, depth + 1, alias ?? node);
    }
    if (isScalar(node)) {
      return isBlank(node) ? undefined : respelt(node.source ?? '', wordsOf(outline));
    }
    if (!isSeq(node) && !isMap(node)) return undefined;
    const isExpected = allows(outline, isSeq(node) ? 'array' : 'object');
    if (node.flow && !isExpected && longestText(outline) > 0) throw unquotedText(node);
    if (isMap(node)) return convertMap(node, outline, depth + 1, alias);
    const entry = inside(outline, 0);
    return node.items.map((item) => convert(item, entry, depth + 1, alias));
  }

  return convert(document.contents, root, 0);
}
