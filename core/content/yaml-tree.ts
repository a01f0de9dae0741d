import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Alias, Document, Node, YAMLError, YAMLMap } from 'yaml';
import { MAX_CONTENT_SIZE, refused, tooLarge, type Loaded, type SourceFile } from './source';

export type Path = readonly PropertyKey[];

/** A YAML file as plain values. Every scalar is text, so an id such as `1` or `no` stays as written. */
export interface YamlTree {
  readonly value: unknown;
  /** The line of the value at `path`, or of the nearest thing around it. */
  lineOf(path: Path): number;
}

const MAX_DEPTH = 32;

class TreeFault extends Error {
  constructor(
    readonly node: unknown,
    message: string,
  ) {
    super(message);
  }
}

/** One pass for all aliases: the library's own look-up reads the whole document for each. */
function aliasTargets(document: Document): Map<Alias, Node | undefined> {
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

function toPlain(document: Document): unknown {
  const targets = aliasTargets(document);
  let budget = MAX_CONTENT_SIZE;

  function convertMap({ items, flow }: YAMLMap, depth: number, alias?: Alias): object {
    const entries = new Map<string, unknown>();
    for (const { key, value } of items) {
      const name = convert(key, depth, alias);
      if (typeof name !== 'string') {
        throw new TreeFault(key, 'A key must be plain text. Put text with { or [ in quotes.');
      }
      if (flow && value === null) {
        throw new TreeFault(
          key,
          `"${name}" has no value. Inside { }, put text with a comma in quotes.`,
        );
      }
      if (name === '__proto__') throw new TreeFault(key, 'A key cannot be "__proto__".');
      if (entries.has(name)) throw new TreeFault(key, `"${name}" is given twice.`);
      entries.set(name, convert(value, depth, alias));
    }
    return Object.fromEntries([...entries].filter(([, value]) => value !== undefined));
  }

  function convert(node: unknown, depth: number, alias?: Alias): unknown {
    budget -= isScalar(node) ? Math.max(1, String(node.value).length) : 1;
    if (budget < 0 || depth > MAX_DEPTH) {
      const cause = alias ? 'The aliases here expand too far.' : 'This is nested too deeply.';
      throw new TreeFault(alias ?? node, cause);
    }
    if (isAlias(node)) {
      const target = targets.get(node);
      if (target) return convert(target, depth + 1, alias ?? node);
      throw new TreeFault(node, `No &${node.source} comes before this. Put text with * in quotes.`);
    }
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, alias));
    if (isMap(node)) return convertMap(node, depth + 1, alias);
    const isBlank = !isScalar(node) || (node.type === 'PLAIN' && !node.source);
    return isBlank ? undefined : node.source;
  }

  return convert(document.contents, 0);
}

function nodeAt(document: Document, path: Path): unknown {
  let node: unknown = document.contents;
  let marker = node;
  for (const step of path) {
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && key.source === String(step));
      if (!pair) break;
      [node, marker] = [pair.value, pair.key];
    } else if (isSeq(node) && typeof step === 'number' && node.items[step]) {
      node = marker = node.items[step];
    } else break;
  }
  return marker;
}

function explain({ code, message }: YAMLError): string {
  if (code === 'TAB_AS_INDENT') return 'Indent with spaces: YAML does not allow tabs there.';
  if (code === 'MULTIPLE_DOCS') return 'A file holds one document, but this "---" starts another.';
  const advice =
    code === 'BLOCK_AS_IMPLICIT_KEY'
      ? ' Check the indentation, and put text with ": " in quotes.'
      : '';
  return `This is not valid YAML: ${message}.${advice}`;
}

/** Undoes what editors, and pasting from a web page, do to a file. No line changes its number. */
function tidied(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '')
    .replace(/^[ \u00A0-]*(\w+:[ \u00A0]*)?/gm, (syntax) => syntax.replaceAll('\u00A0', ' '));
}

export function readYamlTree(source: SourceFile): Loaded<YamlTree> {
  const excess = tooLarge(source);
  if (excess) return refused(excess);
  const { name: file, text } = source;
  const lineCounter = new LineCounter();
  const document = parseDocument(tidied(text), {
    schema: 'failsafe',
    // The library's check takes quadratic time; `toPlain` makes its own.
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const lineOfNode = (node: unknown): number => lineAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
  // Later syntax errors mostly follow from the first.
  const [error] = document.errors;
  if (error) return refused({ file, line: lineAt(error.pos[0]), message: explain(error) });
  try {
    const value = toPlain(document);
    if (value === undefined) return refused({ file, message: 'The file is empty.' });
    const lineOf = (path: Path): number => lineOfNode(nodeAt(document, path));
    return { ok: true, content: { value, lineOf }, warnings: [] };
  } catch (fault) {
    if (fault instanceof RangeError)
      return refused({ file, message: 'This is nested too deeply.' });
    if (!(fault instanceof TreeFault)) throw fault;
    return refused({ file, line: lineOfNode(fault.node), message: fault.message });
  }
}
