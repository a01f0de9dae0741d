import { expect, test } from 'vitest';
import { findBinding } from './key-match';

const bindings = ['q', 'KeyA', '1', 'n', '/'].map((key) => ({ keys: [key] }));

test.each([
  ['AZERTY: the key that types q slides left', 'q', 'KeyA', 'KeyA'],
  ['AZERTY: a digit needs no Shift', '&', 'Digit1', '1'],
  ['QWERTY: q is q', 'q', 'KeyQ', 'q'],
  ['Caps Lock does not matter', 'N', 'KeyN', 'n'],
  ['Dvorak: a letter goes by the letter', 'n', 'KeyL', 'n'],
  ['Cyrillic: a letter goes by its Latin neighbour', 'т', 'KeyN', 'n'],
  ['the number pad works', '1', 'Numpad1', '1'],
  ['German: / is Shift and 7', '/', 'Digit7', '/'],
])('%s', (_name, key, code, expected) => {
  expect(findBinding(bindings, { key, code }).keys).toEqual([expected]);
});
