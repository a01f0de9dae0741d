import { expect, test } from 'vitest';
import { decodeFile } from './decode';

const TEXT = 'Warrior;Zoë Ж;0;10;0\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const decoded = (bytes) => decodeFile({ name: 'party.txt', bytes });

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 with a BOM', utf16(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16 with a BOM', utf16(`\uFEFF${TEXT}`).swap16()],
])('%s is read', (_name, bytes) => {
  expect(decoded(bytes)).toEqual({ name: 'party.txt', text: TEXT });
});

test('a sound file may hold the replacement character', () => {
  expect(decoded(Buffer.from('\uFFFD')).text).toBe('\uFFFD');
});

test.each([
  ['Windows-1252', Buffer.from('Rogue;Pip\nWarrior;Zo\xeb', 'latin1'), 2],
  ['UTF-16 without a BOM', utf16('Rogue;Pip'), undefined],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'), undefined],
  ['rich text', Buffer.from('{\\rtf1 Rogue}'), undefined],
])('%s is refused, with how to save it as UTF-8', (_name, bytes, line) => {
  const problem = decoded(bytes);
  expect([problem.line, problem.message]).toEqual([
    line,
    expect.stringContaining('set Encoding to UTF-8'),
  ]);
});
