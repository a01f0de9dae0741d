import { expect, test } from 'vitest';
import { withButton } from './buttons';
import { Pads, Presses } from './signals';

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

const device = (index, more) => ({
  id: `Device ${index}`,
  index,
  mapping: 'standard',
  buttons: [],
  axes: [0, 0, 0, 0],
  ...more,
});
const B = [{ pressed: false }, { pressed: true }];
const heldOn = (pads, ...devices) => pads.read(devices, {}).flatMap(({ signals }) => signals);

test('a stick counts by its stronger axis, and its drift does not', () => {
  const pads = new Pads();
  expect(heldOn(pads, device(0))).toEqual([]);
  expect(heldOn(pads, device(0, { axes: [0.5, -0.7, 0.2, 0.3] }))).toEqual(['steerUp']);
});

test.each(['standard', ''])('pedals with the mapping "%s" block and move nothing', (mapping) => {
  const pads = new Pads();
  const pedals = device(0, { mapping, axes: [-1, -1, -1, 1] });
  const alone = heldOn(new Pads(), device(1, { buttons: B }));
  expect(alone).toHaveLength(1);
  expect(heldOn(pads, pedals, device(1))).toEqual([]);
  expect(heldOn(pads, pedals, device(1, { buttons: B }))).toEqual(alone);
});

test('a device of another layout is not read at all', () => {
  const pads = new Pads();
  expect(heldOn(pads, device(0, { mapping: '' }))).toEqual([]);
  expect(heldOn(pads, device(0, { mapping: '', buttons: B, axes: [1, 0] }))).toEqual([]);
});

test('every pad is read', () => {
  const pressing = [device(0, { buttons: B }), device(1, { buttons: [{ pressed: true }] })];
  expect(heldOn(new Pads(), ...pressing)).toHaveLength(2);
});

test('a button that is taken for another deed changes places with that one’s', () => {
  const chosen = withButton({}, 'undo', 0);
  const holding = (place) => ({
    id: 'pad',
    index: 0,
    mapping: 'standard',
    axes: [],
    buttons: Object.assign([], { [place]: { pressed: true } }),
  });
  expect([0, 2].map((place) => new Pads().read([holding(place)], chosen)[0].signals)).toEqual([
    ['undo'],
    ['press'],
  ]);
});

test('no change leaves a gamepad without Press or Back', () => {
  expect(withButton({}, 'card1', 0)).toBeUndefined();
  expect(withButton({}, 'back', null)).toBeUndefined();
  expect(withButton({}, 'card1', 2)).toEqual({ card1: 2, undo: null });
});
