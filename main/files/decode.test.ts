import { expect, test } from 'vitest';
import { decodeText } from './decode';

const TEXT = 'Rogue;Zoë “the €”;20;0;0;\r\n';
const littleEndian = (text) => Buffer.from(text, 'utf16le');
const windows1252 = Buffer.from('Rogue;Zo\xeb \x93the \x80\x94;20;0;0;\r\n', 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 with a BOM', littleEndian(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16 with a BOM', littleEndian(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 without one', littleEndian(TEXT)],
  ['big-endian UTF-16 without one', littleEndian(TEXT).swap16()],
])('%s is read', (_name, bytes) => {
  expect(decodeText(new Uint8Array(bytes))).toEqual({ text: TEXT });
});

test('anything else is read as Windows-1252, and says so', () => {
  expect(decodeText(windows1252)).toEqual({ text: TEXT, isNotUnicode: true });
});

test('a picture is not text', () => {
  expect(
    decodeText(Buffer.from('89504e470d0a1a0a0000000d49484452000000100000', 'hex')),
  ).toBeUndefined();
});
