import { counted } from '../../game/words';
import { faultOn, lineAround, partsOf, type Line, type LineParts } from './advice';
import type { Vocabulary } from './outline';
import type { YamlFault } from './parse';

type PartedLine = Line & LineParts;

/** The nearest line above that holds anything, and then each line that that one lies inside. */
export function linesAround(text: string, { start }: Line): PartedLine[] {
  const lines: PartedLine[] = [];
  for (let end = start - 1; end >= 0; end = lineAround(text, end).start - 1) {
    const line = lineAround(text, end);
    const parts = partsOf(line.text);
    const isOuter = parts.indent.length < (lines.at(-1)?.indent.length ?? Infinity);
    if (isOuter && /^\s*[^\s#]/.test(line.text)) lines.push({ ...line, ...parts });
  }
  return lines;
}

export function isEntry({ indent, margin }: LineParts): boolean {
  return margin !== indent;
}

function indentedBy({ indent }: LineParts): string {
  return `This line is indented by ${counted(indent.length, 'space')}.`;
}

/** How far this file's writer mostly indents a list below its key. */
function usualStep(text: string): number {
  const lists = text.matchAll(/^( *)\w+:\n( *)- /gm);
  const steps = Array.from(lists, ([, key = '', entry = '']) => entry.length - key.length);
  return [2, 2, ...steps].sort()[1 + Math.floor(steps.length / 2)] ?? 2;
}

/** The first line under a key sets the indentation, so when it is out, the parser blames the next. */
function misplacedFirstLine(text: string, own: LineParts, line: Line): YamlFault | undefined {
  const around = linesAround(text, line);
  for (const first of [around[0], around.find(isEntry)].filter((one) => one !== undefined)) {
    const [parent] = linesAround(text, first);
    const usual = parent ? parent.margin.length + (isEntry(first) ? usualStep(text) : 2) : 0;
    const ownUsual = usual + (isEntry(first) && !isEntry(own) ? '- '.length : 0);
    if (!parent?.value && own.indent.length === ownUsual && first.indent.length !== usual) {
      return faultOn(
        first,
        `${indentedBy(first)} Use ${usual}, to line it up with the lines below.`,
      );
    }
  }
  return undefined;
}

/** Says which line above this one it should line up with: one whose key may stand beside its own. */
export function misindented(text: string, line: Line, { groups }: Vocabulary): YamlFault {
  const own = partsOf(line.text);
  const earlier = misplacedFirstLine(text, own, line);
  if (earlier) return earlier;
  const around = linesAround(text, line);
  const isKin = ({ key }: LineParts): boolean =>
    groups.some((group) => [key, own.key].every((one) => group.includes(one?.toLowerCase() ?? '')));
  const columnOf = (parts: LineParts): number =>
    (isEntry(own) ? parts.indent : parts.margin).length;
  const others = around.filter(
    (parts) => (isEntry(own) ? isEntry(parts) : parts.key) && columnOf(parts) !== own.indent.length,
  );
  const guide = others.find(isKin) ?? others[0];
  const name = [isEntry(own) && '-', guide?.key].filter(Boolean).join(' ');
  const lacksHyphen = around.some(
    (parts) => isEntry(parts) && parts.indent === own.indent && parts.key === own.key,
  );
  const sentences = [
    indentedBy(own),
    guide
      ? `Use ${columnOf(guide)}, to line it up with "${name}".`
      : 'Line it up with the lines that it belongs with.',
    isEntry(own)
      ? 'If it is no entry of a list, put two spaces in place of its "- ".'
      : lacksHyphen && 'If a new entry begins here, put "- " before it.',
  ];
  return faultOn(line, sentences.filter(Boolean).join(' '));
}
