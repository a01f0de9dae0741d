import { expect, test } from 'vitest';
import { phrasesOf, wordingFindings } from './catalogue';
import { asTyped, joined, listOf, phrase, template } from './text';
import { worded } from './wording';

const SAY = {
  eyes: template('{Who} eyes your sword. Sword!', { who: 'the goat' }),
  hit: template('You hit for {damage, number}. {Who} has {left, number} left.', {
    damage: 12,
    who: 'the goat',
    left: 3,
  }),
  trifles: template('{count, plural, one {# trifle} other {# trifles}}', { count: 2 }),
  shut: template('{What} is shut.', { what: 'the tin' }),
};
const hit = SAY.hit({ damage: 12, who: 'the sword swallower', left: 1200 });
const inWords = (wording, text) => worded(text, { content: { wording } });

test.each([
  [
    'a word, but not in a name',
    { sword: 'mop' },
    SAY.eyes({ who: 'the sword swallower' }),
    'The sword swallower eyes your mop. Mop!',
  ],
  [
    'a sentence before a word of it',
    { '{1} has {2} left.': 'Quedan {2} a {1}.', left: 'no' },
    hit,
    'You hit for 12. Quedan 1,200 a the sword swallower.',
  ],
  [
    'with a capital after an opening mark',
    { '{1} is shut.': '¡{1} no abre!' },
    SAY.shut({ what: 'la caja' }),
    '¡La caja no abre!',
  ],
  [
    'in the letter case that it finds',
    { Pack: 'Mochila', key: 'Schlüssel' },
    phrase('Pack, pack, key'),
    'Mochila, mochila, Schlüssel',
  ],
  [
    'a figure by the format’s name for it',
    { GP: 'Taler', 'You gain {1} XP.': '{1} EP!' },
    phrase('5 gold. You gain 2 experience.'),
    '5 Taler. 2 EP!',
  ],
  ['nothing twice', { north: 'south', south: 'north' }, phrase('north, south'), 'south, north'],
  [
    'nothing that was typed',
    { north: 'norte' },
    joined([phrase('north'), asTyped('north')]),
    'norte north',
  ],
  ['the "and" of a list', { and: 'y' }, listOf(['a', 'b', 'c']), 'a, b y c'],
  [
    'signs as text, and a value once',
    { 'a (b) [c]+': '$& {1}', '{1} trifles': '{1}{1}' },
    joined([phrase('a (b) [c]+'), SAY.trifles({ count: 2 })], ', '),
    '$& , 2',
  ],
  [
    'a plural by its own entry',
    { trifle: 'flan', trifles: 'flanes' },
    SAY.trifles({ count: 2 }),
    '2 flanes',
  ],
])('a piece rewords %s', (_what, wording, text, expected) => {
  expect(inWords(wording, text)).toBe(expected);
});

test('the keys that the workshop lists match the templates that they came from', () => {
  const keys = phrasesOf([SAY.hit, SAY.trifles]).map(({ key }) => key);
  expect(keys).toEqual(['You hit for {1}.', '{1} has {2} left.', '{1} trifle', '{1} trifles']);
  expect(inWords(Object.fromEntries(keys.map((key) => [key, '{1}!'])), hit)).toBe(
    '12! The sword swallower!',
  );
});

test('an entry that nothing can match is pointed out, but not one for a name of the piece', () => {
  const content = {
    rooms: [{ chest: 'The Tin' }],
    wording: { 'is shutt': 'zu', 'the tin': 'die Dose', sword: 'Mopp' },
  };
  expect(wordingFindings(content, SAY)).toMatchObject([
    { path: ['wording', 'is shutt'], warning: true },
  ]);
});
