import { Composer, isScalar, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, Document } from 'yaml';
import type { Range } from '../source';

export const MAX_DEPTH = 32;
export const TOO_DEEP = `This is nested more deeply than the limit of ${MAX_DEPTH} levels.`;

/** A fault that stops the reading. Its range is in the tidied text. */
export class YamlFault extends Error {
  constructor(
    readonly range: Range,
    message: string,
  ) {
    super(message);
  }
}

/** Undoes what editors, and pasting from a web page, do to a file. Lines and columns stay put. */
export function tidied(text: string): string {
  return (
    text
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      // DOS editors end a file with Ctrl+Z.
      .replace(/\cZ$/, '')
      .replace(/^```\w*$/gm, '')
      .replace(/^[ \u00A0-]*(\w+:[ \u00A0]*)?/gm, (syntax) => syntax.replaceAll('\u00A0', ' '))
  );
}

/** The parser is fed a piece at a time, so that a hopeless file is given up early. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack also holds the document and the innermost value.
    if (parser.stack.length > MAX_DEPTH + 2) {
      throw new YamlFault([parser.offset - lexeme.length, parser.offset], TOO_DEEP);
    }
  }
  yield* parser.end();
}

function isBlank({ contents, errors }: Document): boolean {
  return errors.length === 0 && (!contents || (isScalar(contents) && !contents.source));
}

/** The file's document, with any errors of syntax in it. Every scalar is text. */
export function parseYaml(text: string, lines = new LineCounter()): Document.Parsed {
  // The library's check of keys takes quadratic time; `toPlain` makes its own.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, keepSourceTokens: true });
  const [first, second, third] = composer.compose(tokensOf(text, lines), true, text.length);
  if (!first) throw new YamlFault([0, 0], 'The file is empty.');
  if (second && (third ?? !isBlank(second)) && first.errors.length === 0) {
    const [start] = second.range;
    const marker = text.startsWith('---', start) ? start : text.lastIndexOf('\n...', start) + 1;
    throw new YamlFault(
      [marker, marker + 3],
      'This line ends the file, but more follows. Remove it, or begin it with "#".',
    );
  }
  return first;
}
