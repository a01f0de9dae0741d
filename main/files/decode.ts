import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { RawFile } from '../../core/bridge';
import { problemAtOffset } from '../../core/content/place';
import type { Problem, SourceFile } from '../../core/content/source';
import { MAX_SAVE_SIZE } from '../../core/game/saves/save';

const NOT_TEXT =
  'This is not a text file in UTF-8. From a word processor, save it as plain text, and from a spreadsheet, as "CSV UTF-8". In Notepad, choose Save As, and set Encoding to UTF-8.';
const NOT_UTF8 =
  'This file is not in UTF-8, so some of its letters cannot be read. Save it as UTF-8: in Notepad, choose Save As, and set Encoding to UTF-8; in Excel, save it as "CSV UTF-8".';

/** As a browser reads it: a BOM chooses the encoding, and otherwise it is UTF-8. */
export function decodeFile({ name, bytes }: RawFile): SourceFile | Problem {
  if (bytes.length > MAX_SAVE_SIZE) {
    return {
      file: name,
      message: `The file is over ${MAX_SAVE_SIZE / 1e6} MB, too large to open.`,
    };
  }
  const file = { name, text: legacyHookDecode(bytes) };
  if (file.text.includes('\0') || file.text.startsWith('{\\rtf')) {
    return { file: name, message: NOT_TEXT };
  }
  // A sound file may hold the replacement character itself.
  const garbledAt = isUtf8(bytes) ? -1 : file.text.indexOf('\uFFFD');
  return garbledAt < 0 ? file : problemAtOffset(file, garbledAt, NOT_UTF8);
}
