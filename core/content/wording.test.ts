import { expect, test } from 'vitest';
import { phrasesIn, reworded } from './wording';

const setupWith = (wording) => ({
  options: {},
  content: { wording, rooms: [{ name: 'the sword swallower' }] },
});

test.each([
  [
    { sword: 'mop' },
    'The sword swallower eyes your sword. Swords! Sword.',
    'The sword swallower eyes your mop. Swords! Mop.',
  ],
  [
    { '{1} has {2} left.': 'Quedan {2} a {1}.', left: 'no' },
    'The sword swallower has 1,200 left.',
    'Quedan 1,200 a The sword swallower.',
  ],
  [
    { Pack: 'Mochila', key: 'Schlüssel' },
    'Pack, pack, key, “pack”',
    'Mochila, mochila, Schlüssel, “pack”',
  ],
  [{ north: 'south', south: 'north' }, 'north, south', 'south, north'],
  [{ 'a (b) [c]+': '$& {1}', '{1} x': '{1}{1}{1}' }, 'a (b) [c]+, 2 x', '$& , 2'],
])('%j rewords %j', (wording, text, expected) => {
  expect(reworded(text, setupWith(wording))).toBe(expected);
});

test('the phrases of a text are keys that match it again', () => {
  const text = 'You hit for 12. The sword swallower has 3 left.';
  const phrases = phrasesIn(text, setupWith());
  expect(phrases).toEqual(['You hit for {1}.', '{1} has {2} left.']);
  expect(reworded(text, setupWith(Object.fromEntries(phrases.map((each) => [each, '{1}!']))))).toBe(
    '12! The sword swallower!',
  );
});
