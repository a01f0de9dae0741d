import { expect, test } from 'vitest';
import { findBinding, intentOf } from './key-match';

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
  expect(findBinding(bindings, intentOf({ key, code }, false)).keys).toEqual([expected]);
});

test.each([
  ['Ctrl+Z undoes', { key: 'z', ctrlKey: true }, false, 'undo'],
  ['with Shift it redoes', { key: 'Z', ctrlKey: true, shiftKey: true }, false, 'redo'],
  ['so does Ctrl+Y', { key: 'y', ctrlKey: true }, false, 'redo'],
  ['macOS takes Cmd', { key: 'z', metaKey: true }, true, 'undo'],
  ['and not Ctrl', { key: 'z', ctrlKey: true }, true, undefined],
  ['Cmd+Y is not redo', { key: 'y', metaKey: true }, true, undefined],
  ['F1 stands alone', { key: 'F1' }, false, 'help'],
  ['a chord never moves a piece', { key: 'd', altKey: true }, false, undefined],
  ['Escape leaves', { key: 'Escape' }, false, 'leave'],
  ['but only once when held', { key: 'Escape', repeat: true }, false, undefined],
])('%s', (_name, key, isMac, type) => {
  expect(intentOf({ code: '', ...key }, isMac)?.type).toBe(type);
});
