import { expect, test } from 'vitest';
import { Presses, signalsOf } from './signals';

/** The presses at each look, given when it was and what was held. */
function pressesOf(looks, held = []) {
  const presses = new Presses(held);
  return looks.map(([now, ...signals]) =>
    presses
      .at(now, signals)
      .map(({ signal }) => signal)
      .join(),
  );
}

test('a held direction repeats after a pause, and a held button never does', () => {
  const looks = [0, 100, 400, 450, 530].map((now) => [now, 'dpadUp', 'press']);
  expect(pressesOf(looks)).toEqual(['dpadUp,press', '', 'dpadUp', '', 'dpadUp']);
});

test('the button that woke the pad does nothing until it is pressed anew', () => {
  expect(pressesOf([[0, 'press'], [16], [32, 'press']], ['press'])).toEqual(['', '', 'press']);
});

test('a diagonal on the D-pad is one move', () => {
  const looks = [
    [0, 'dpadLeft'],
    [16, 'dpadUp', 'dpadLeft'],
  ];
  expect(pressesOf(looks)).toEqual(['dpadLeft', '']);
});

test('a stick counts by its stronger axis, and its drift does not', () => {
  expect(signalsOf({ buttons: [], axes: [0.5, -0.7, 0.2, 0.3] })).toEqual(['steerUp']);
});
