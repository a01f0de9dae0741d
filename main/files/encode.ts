import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** As the workshop holds a text. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** A text in the encoding and line endings of the file that it came from. Unchanged, it is that file. */
export function encodeLike(text: string, model: Uint8Array | undefined): Uint8Array {
  if (!model) return Buffer.from(text);
  const before = legacyHookDecode(model);
  if (withLineFeeds(before) === text) return model;
  const ended = text.replaceAll('\n', /\r\n?|\n/.exec(before)?.[0] ?? '\n');
  const encoding = getBOMEncoding(model);
  if (!encoding) return Buffer.from(ended);
  const bytes = Buffer.from(`\uFEFF${ended}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
