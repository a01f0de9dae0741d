import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import type { SourceFile } from '../../core/content/source';

/** Without a BOM, UTF-16 shows by the zero byte in each Latin letter, digit and separator. */
function isUtf16(bytes: Uint8Array): boolean {
  const [first = 0, second = 0] = bytes;
  const sample = bytes.subarray(0, 2000);
  const hasBom = first + second === 0xfe + 0xff;
  return hasBom || sample.filter((byte) => byte === 0).length > sample.length / 20;
}

/** No library tells these three apart without guessing at others, and Node 20 gets the last wrong. */
export function encodingOf(bytes: Uint8Array): 'utf-16' | 'utf-8' | 'windows-1252' {
  return isUtf16(bytes) ? 'utf-16' : isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Reads UTF-8, UTF-16 or Windows-1252, and drops a BOM. Gives nothing for what is not text. */
export function decodeText(bytes: Uint8Array): Omit<SourceFile, 'name'> | undefined {
  const encoding = encodingOf(bytes);
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) return undefined;
  return encoding === 'windows-1252' ? { text, isNotUnicode: true } : { text };
}
