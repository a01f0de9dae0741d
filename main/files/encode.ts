import iconv from 'iconv-lite';
import { decodeText, encodingOf } from './decode';

/** As the workshop holds a text. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A text in the encoding and line endings of the file that it came from. Unchanged, it is that file. */
export function encodeLike(text: string, model: Uint8Array | undefined): Uint8Array {
  const before = model && decodeText(model)?.text;
  if (!model || before === undefined) return Buffer.from(text);
  if (withLineFeeds(before) === text) return model;
  const ended = text.replaceAll('\n', /\r\n?|\n/.exec(before)?.[0] ?? '\n');
  const [first = 0, second] = model;
  const encoding = encodingOf(model);
  if (encoding === 'utf-16') {
    const isBigEndian = first === 0xfe || (first === 0 && second !== 0);
    return iconv.encode(ended, isBigEndian ? 'utf-16be' : 'utf-16le', { addBOM: first >= 0xfe });
  }
  const bytes = iconv.encode(ended, encoding, { addBOM: encoding === 'utf-8' && first === 0xef });
  // Windows-1252 lacks most letters.
  return iconv.decode(bytes, encoding) === ended ? bytes : Buffer.from(ended);
}
