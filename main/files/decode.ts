import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Without a BOM, UTF-16 shows by the zero byte in each Latin letter, digit and separator.
  const sample = bytes.subarray(0, 2000);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) > sample.length / 20) return odd > even ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** Reads UTF-8, UTF-16 or Windows-1252, and drops a BOM. Gives nothing for what is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // Node 20's own TextDecoder gets Windows-1252 wrong.
  const text = iconv.decode(bytes, encodingOf(bytes));
  return text.includes('\0') ? undefined : text;
}
