import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../core/settings';
import { choiceOf } from './key-choice';
import { findBinding, intentOf } from './key-match';

const CTRL = { ctrlKey: true };
const SHIFT = { shiftKey: true };
const meaning = (stroke, circumstances = {}) =>
  intentOf({ code: '', ...stroke }, { isMac: false, choices: DEFAULT_SETTINGS, ...circumstances });

const bindings = [
  'q',
  'KeyA',
  '1',
  '2',
  'n',
  'w',
  'b',
  'i',
  '/',
  '?',
  'ArrowUp',
  'ArrowDown',
  'l',
  'Shift+L',
].map((key) => ({ keys: [key] }));

test.each([
  ['AZERTY: the key that types q slides left', 'q', 'KeyA', {}, 'KeyA'],
  ['AZERTY: a digit needs no Shift', '&', 'Digit1', {}, '1'],
  ['QWERTY: q is q', 'q', 'KeyQ', {}, 'q'],
  ['Caps Lock does not matter', 'N', 'KeyN', {}, 'n'],
  ['nor does it stand for Shift', 'L', 'KeyL', {}, 'l'],
  ['Shift matters where it is bound', 'L', 'KeyL', SHIFT, 'Shift+L'],
  ['Dvorak: a letter goes by the letter', 'n', 'KeyL', {}, 'n'],
  ['Dvorak: the quote is no Q', "'", 'KeyQ', { keyCode: 222 }, undefined],
  ['German: / is Shift and 7', '/', 'Digit7', SHIFT, '/'],
  ['Turkish: a capital İ', 'İ', 'Quote', {}, 'i'],
  ['Russian: a letter goes by its Latin neighbour', 'т', 'KeyN', {}, 'n'],
  ['Russian: the slash types a full stop', '.', 'Slash', { keyCode: 191 }, '/'],
  ['Russian: and with Shift a comma', ',', 'Slash', { keyCode: 191, ...SHIFT }, '?'],
  ['Hindi: a vowel sign is no letter', 'ै', 'KeyW', {}, 'w'],
  ['Thai: nor is a tone mark', '้', 'KeyN', {}, 'n'],
  ['Thai: the 2 types a slash', '/', 'Digit2', {}, '2'],
  ['Hebrew: W types a quote', "'", 'KeyW', { keyCode: 87 }, 'w'],
  ['Greek: Q types a semicolon', ';', 'KeyQ', { keyCode: 81 }, 'q'],
  ['Greek on X11: with a semicolon’s code', ';', 'KeyQ', { keyCode: 186 }, 'q'],
  ['Arabic: B types two letters', 'لا', 'KeyB', {}, 'b'],
  ['Arabic: its own question mark', '؟', 'Slash', SHIFT, '?'],
  ['the keypad slides with Num Lock on', '8', 'Numpad8', {}, 'ArrowUp'],
  ['but chooses where its digit is on offer', '2', 'Numpad2', {}, '2'],
])('%s', (_name, key, code, more, expected) => {
  expect(findBinding(bindings, meaning({ key, code, ...more }))?.keys[0]).toBe(expected);
});

test.each([
  ['Ctrl+Z undoes', { key: 'z', ...CTRL }, false, 'undo'],
  ['with Shift it redoes', { key: 'Z', ...CTRL, ...SHIFT }, false, 'redo'],
  ['so does Ctrl+Y', { key: 'y', ...CTRL }, false, 'redo'],
  ['macOS takes Cmd', { key: 'z', metaKey: true }, true, 'undo'],
  ['and not Ctrl', { key: 'z', ...CTRL }, true, undefined],
  ['Cmd+Y is not redo', { key: 'y', metaKey: true }, true, undefined],
  ['F1 stands alone', { key: 'F1' }, false, 'help'],
  ['a chord never moves a piece', { key: 'd', altKey: true }, false, undefined],
  ['Escape leaves', { key: 'Escape' }, false, 'leave'],
  ['but only once when held', { key: 'Escape', repeat: true }, false, undefined],
  ['and never an input method', { key: 'Escape', isComposing: true }, false, undefined],
  ['Hindi: Ctrl+Z', { key: 'ॆ', code: 'KeyZ', ...CTRL }, false, 'undo'],
  ['Russian: Ctrl+comma', { key: 'б', code: 'Comma', ...CTRL }, false, 'settings'],
])('%s', (_name, stroke, isMac, type) => {
  expect(meaning(stroke, { isMac })?.type).toBe(type);
});

test.each([
  ['US', '=', 'Equal', {}, 'in'],
  ['French', '-', 'Digit6', {}, 'out'],
  ['French', 'à', 'Digit0', {}, 'reset'],
  ['Swiss', '+', 'Digit1', SHIFT, 'in'],
  ['Turkish', '=', 'Digit0', SHIFT, 'in'],
  ['Turkish', '-', 'Equal', {}, 'out'],
  ['Thai', 'ข', 'Minus', {}, 'out'],
  ['the keypad', '+', 'NumpadAdd', {}, 'in'],
])('%s: Ctrl and %s zooms', (_name, key, code, more, way) => {
  expect(meaning({ key, code, ...CTRL, ...more })).toEqual({ type: 'zoom', way });
});

test('a command on a plain key holds except in a field, and its usual key no longer does', () => {
  const choices = { keys: { 'everywhere CmdOrCtrl+Z': 'u' }, viKeys: false };
  expect(meaning({ key: 'u' }, { choices }).type).toBe('undo');
  expect(meaning({ key: 'u' }, { choices, isTyping: true }).type).toBe('press');
  expect(meaning({ key: 'z', ...CTRL }, { choices })).toBeUndefined();
});

describe('a new key', () => {
  const refusal = (words) => ({ refusal: expect.stringContaining(words) });
  test.each([
    ['is kept by its Latin name', { key: 'я', code: 'KeyZ' }, 'a', { key: 'z' }],
    ['may take Shift', { key: 'Z', ...SHIFT }, 'a', { key: 'Shift+Z' }],
    ['may be on the keypad', { key: '5', code: 'Numpad5' }, 'a', { key: 'Numpad5' }],
    ['may take Ctrl, for a command', { key: 'u', ...CTRL }, 'F1', { key: 'CmdOrCtrl+U' }],
    ['but not for a move', { key: 'u', ...CTRL }, 'a', refusal('never with Ctrl')],
    ['is never the key that copies', { key: 'c', ...CTRL }, 'F1', refusal('needs that key')],
    ['nor one that zooms', { key: '-', ...CTRL }, 'F1', refusal('zooms')],
    ['nor Enter', { key: 'Enter' }, 'a', refusal('needs that key')],
    ['is still awaited while Shift is down', { key: 'Shift', ...SHIFT }, 'a', undefined],
  ])('%s', (_name, stroke, usual, expected) => {
    expect(choiceOf({ code: '', ...stroke }, usual, false)).toEqual(expected);
  });
});
