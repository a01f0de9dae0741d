import { visit, type CST, type Document, type YAMLError } from 'yaml';
import { faultOn, lineAround, partsOf, type Line } from './advice';
import { isEntry, linesAround, misindented } from './indentation';
import {
  INSIDE_BRACKETS,
  slipAtStart,
  slipInKey,
  slipInPhrase,
  slipInQuotes,
  slipInValue,
} from './line-slips';
import type { Vocabulary } from './outline';
import { parseYaml, type YamlFault } from './parse';

// The parser reports where it lost its way, which is often past the slip, and in its own terms.

function slipInQuoted(text: string, start: number): YamlFault {
  const line = lineAround(text, start);
  const before = text.slice(line.start, start);
  const value = line.text.slice(start - line.start);
  const message = /[[{]/.test(before)
    ? `A ${value.charAt(0)} on this line is never closed. End its text with another, or put the other kind of quotes around that text.`
    : slipInQuotes(partsOf(line.text).key, value.trimEnd());
  return faultOn(line, message);
}

function slipInOpenBracket(line: Line, { start }: CST.FlowCollection): YamlFault {
  const closer = start.source === '[' ? ']' : '}';
  const message = /\s#/.test(line.text)
    ? `The "#" began a comment, which hides the closing ${closer}. Put straight quotes around the text that holds it.`
    : `A ${start.source} on this line is never closed. Add ${closer} where it ends, or put quotes around text that holds it.`;
  return faultOn(line, message);
}

/** A quote or bracket that opened before the error and was not closed, or that the error is in. */
function slipInEnclosure(text: string, document: Document, at: number): YamlFault | undefined {
  let fault: YamlFault | undefined;
  visit(document, {
    Node(_key, { srcToken: token, range }) {
      const [start = 0, end = 0] = range ?? [];
      if (start > at) return visit.BREAK;
      if (token?.type === 'flow-collection') {
        const closer = token.start.source === '[' ? ']' : '}';
        if (token.end[0]?.source !== closer)
          fault = slipInOpenBracket(lineAround(text, start), token);
        else if (at < end) fault ??= faultOn(lineAround(text, at), INSIDE_BRACKETS);
      } else if (token?.type === 'single-quoted-scalar' || token?.type === 'double-quoted-scalar') {
        const { source } = token;
        const isClosed = source.length > 1 && source.endsWith(source.charAt(0));
        // The quote that seems to close it may be one that opens a later text.
        const ranOn = source.includes('\n') && at === end;
        if (isClosed && !ranOn) return undefined;
        fault = slipInQuoted(text, start);
        return visit.BREAK;
      }
      return undefined;
    },
  });
  return fault;
}

/** A value that ran on into the lines below it, as far as a colon. */
function slipInRunOn(text: string, first: Line, last: Line, vocabulary: Vocabulary): YamlFault {
  const opening = partsOf(first.text);
  const closing = partsOf(last.text);
  const [before] = linesAround(text, first);
  if (!vocabulary.keys.includes(closing.key?.toLowerCase() ?? '')) {
    const message = `Text of several lines that holds a colon needs a ">". Write "${opening.key ?? 'text'}: >" on a line of its own, and indent all the text below it. If this line is a key, indent it less.`;
    return faultOn(last, slipAtStart(last.text) ?? message);
  }
  if (!isEntry(opening) && before?.value === '' && vocabulary.lists.includes(before.key ?? '')) {
    const message = `Each entry of "${before.key ?? ''}" begins with a hyphen and a space. Put "- " before "${opening.key ?? ''}".`;
    return faultOn(first, message);
  }
  // With the lines on both sides of it in line, it is the first that is out.
  if (!isEntry(opening) && before?.margin.length === closing.indent.length) {
    return misindented(text, first, vocabulary);
  }
  const orphan = `This entry has no list to belong to, as "${opening.key ?? ''}" above it already has a value. Put the list's key, such as "${vocabulary.lists.at(-1) ?? ''}:", alone on the line above.`;
  const isOrphan = isEntry(closing) && !isEntry(opening);
  return isOrphan ? faultOn(last, orphan) : misindented(text, last, vocabulary);
}

/** The slip behind a document's first error. */
export function slipBehind(
  error: YAMLError,
  text: string,
  document: Document,
  vocabulary: Vocabulary,
): YamlFault {
  const { keys } = vocabulary;
  const [at] = error.pos;
  // An error in a line's indentation may be placed among the empty lines and comments before it.
  const gap = /^(?:\s*#.*\n)*\s*/.exec(text.slice(at))?.[0].length ?? 0;
  const line = lineAround(text, Math.min(at + gap, text.trimEnd().length));
  if (error.code === 'BAD_DQ_ESCAPE') {
    return faultOn(line, 'Inside double quotes, a backslash must be written twice: \\\\');
  }
  const enclosed = slipInEnclosure(text, document, at);
  if (enclosed) return enclosed;
  const isUnreadable = parseYaml(line.text).errors.length > 0;
  const message =
    slipAtStart(line.text) ??
    (isUnreadable ? slipInPhrase(line.text) : undefined) ??
    slipInKey(line.text, keys);
  if (message) return faultOn(line, message);
  if (isUnreadable) return faultOn(line, slipInValue(line.text, keys));
  const runOn = document.errors.find(
    ({ code, pos }) => code === 'MULTILINE_IMPLICIT_KEY' && pos[0] === at,
  );
  return runOn && error.code === 'BLOCK_AS_IMPLICIT_KEY'
    ? slipInRunOn(text, line, lineAround(text, runOn.pos[1]), vocabulary)
    : misindented(text, line, vocabulary);
}
