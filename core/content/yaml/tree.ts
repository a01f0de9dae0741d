import { isCollection, isMap, isScalar, isSeq, LineCounter } from 'yaml';
import { placeIn } from '../place';
import { refused, tooLarge } from '../source';
import type { Loaded, Path, Problem, Range, SourceFile } from '../source';
import { misreadingsIn } from './misreadings';
import { inside, vocabularyOf, type Outline } from './outline';
import { parseYaml, tidied, YamlFault } from './parse';
import { keyOf, rangeOfNode, toPlain } from './plain';
import { slipBehind } from './slips';

export const MOST_PROBLEMS = 50;

/** A YAML file as plain values. Every scalar is text, so an id such as `1` or `no` stays as written. */
export interface YamlTree {
  readonly value: unknown;
  /** Lines that are sound YAML, which reads them otherwise than their writer meant. */
  readonly slips: readonly Problem[];
  /** A problem with the value at `path`, placed there or at the nearest thing around it. */
  problemAt(path: Path, message: string): Problem;
}

interface Child {
  readonly step: PropertyKey;
  readonly children: () => Child[];
  /** What marks it in the file: its key, with its value if that is short. */
  readonly range: Range;
}

function childrenOf(node: unknown, outline: Outline): Child[] {
  const inner = (step: PropertyKey, value: unknown, range: Range): Child => {
    let children: Child[] | undefined;
    return { step, range, children: () => (children ??= childrenOf(value, inside(outline, step))) };
  };
  if (isSeq(node)) return node.items.map((item, index) => inner(index, item, rangeOfNode(item)));
  return (isMap(node) ? node.items : []).map((pair) => {
    const { key, value } = pair;
    const isShort = isScalar(value) || (isCollection(value) && value.flow);
    return inner(keyOf(pair, outline), value, [
      rangeOfNode(key)[0],
      rangeOfNode(isShort ? value : key)[1],
    ]);
  });
}

/** Goes down for as long as `pick` finds a child. */
function descend(
  top: Child[],
  pick: (children: Child[], depth: number) => Child | undefined,
): Child[] {
  const trail: Child[] = [];
  for (let child = pick(top, 0); child; child = pick(child.children(), trail.length))
    trail.push(child);
  return trail;
}

/** Reads a file by the outline of its schema. */
export function readYamlTree(file: SourceFile, outline: Outline): Loaded<YamlTree> {
  const excess = tooLarge(file);
  if (excess) return refused(excess);
  const text = tidied(file.text);
  const lines = new LineCounter();
  const problem = (path: Path, [start, end]: Range, message: string): Problem => {
    const trimmedEnd = start + text.slice(start, end).trimEnd().length;
    return { ...placeIn(file, lines.linePos(start), lines.linePos(trimmedEnd)), path, message };
  };
  let top: Child[] = [];
  try {
    const document = parseYaml(text, lines);
    top = childrenOf(document.contents, outline);
    // Later errors mostly follow from the first.
    const [error] = document.errors;
    if (error) throw slipBehind(error, text, document, vocabularyOf(outline));
    const value = toPlain(text, document, outline);
    if (value === undefined) return refused({ file: file.name, message: 'The file is empty.' });
    const problemAt = (path: Path, message: string): Problem => {
      const trail = descend(top, (children, depth) =>
        children.find(({ step }) => step === path[depth]),
      );
      return problem(path, trail.at(-1)?.range ?? rangeOfNode(document.contents), message);
    };
    const slips = misreadingsIn(text, document, outline)
      .slice(0, MOST_PROBLEMS)
      .map(({ path, range, message }) => problem(path, range, message));
    return { ok: true, content: { value, slips, problemAt }, warnings: [] };
  } catch (fault) {
    if (!(fault instanceof YamlFault)) throw fault;
    const around = (children: Child[]): Child | undefined =>
      children.findLast(({ range }) => range[0] <= fault.range[0]);
    const path = descend(top, around).map(({ step }) => step);
    return refused(problem(path, fault.range, fault.message));
  }
}
