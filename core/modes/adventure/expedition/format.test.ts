import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUp } from '../../../game/game';
import { drawn, load, problemsOf } from '../classic/testing/worlds';
import { adventure } from '../mode';
import { coachBot, runExpedition } from './testing/bots';

const inDocs = (path) => readFileSync(new URL(`../../../../docs/${path}`, import.meta.url), 'utf8');
const foe = (changes) => ({ creature: { name: 'the foe', health: 20, damage: 2, ...changes } });
const DAY = { daylight: 30 };
const needsDaylight = (key) =>
  `"${key}" works only on an expedition. To make this world one, give it a line such as "daylight: 40".`;

test('the example loads without a warning, and the coach can win it', () => {
  const { content, warnings } = load(inDocs('examples/last-orders.yaml'));
  expect(warnings).toEqual([]);
  const endings = ['a', 'b', 'c'].map(
    (seed) => runExpedition(coachBot, setUp(adventure, seed, {}, content)).position.phase,
  );
  expect(endings).toContain('victory');
});

test.each([
  [{ '0,1': foe({ traits: ['bird'] }) }, {}, 'traits:', needsDaylight('traits')],
  [{ '0,1': { prize: { word: 'Odd', poison: 2 } } }, {}, 'poison:', needsDaylight('poison')],
  [{}, { hero: { holds: 2 } }, 'holds:', needsDaylight('holds')],
  [{ '0,1': foe({ traits: ['armored'] }) }, DAY, 'armored', 'Did you mean "armoured"?'],
  [{ '0,1': foe({ health: 201 }) }, DAY, '201', 'On an expedition "health" must be at most 200.'],
  [{ '0,1': foe({ extra: 11 }) }, DAY, 'extra:', 'On an expedition "extra" must be at most 10.'],
  [
    { '0,1': { or: { word: 'BOLD', luck: 1 } } },
    DAY,
    'or:',
    'Both of this room\'s words are "Bold".',
  ],
  [
    { '0,1': { or: { word: 'Idle' } } },
    DAY,
    'or:',
    'This prize does nothing. Give it damage, health, armour, luck, first,',
  ],
  [
    { '0,1': { region: 'Mor' } },
    { ...DAY, regions: [{ name: 'Moor' }] },
    'region:',
    '"regions" lists none called "Mor".',
  ],
  [
    { '0,2': { fetch: [{ item: 'it', from: 'rom 0,1' }] } },
    DAY,
    'from:',
    'Did you mean "room 0,1"?',
  ],
  [
    { '0,2': { fetch: [{ item: 'it', from: 'room 0,0' }] } },
    DAY,
    'from:',
    '"room 0,0" is a path. An item is fetched from',
  ],
  [
    {},
    { ...DAY, hero: { wounds: 30 } },
    'wounds:',
    'A hero with 30 health cannot start with 30 wounds.',
  ],
  [
    {},
    {
      ...DAY,
      hero: {
        holds: 1,
        words: [
          { word: 'A', luck: 1 },
          { word: 'B', luck: 1 },
        ],
      },
    },
    'words:',
    'The sword holds 1 word, and starts with 2.',
  ],
  [{}, { daylight: 1 }, 'daylight:', 'that takes at least 2 steps, and there is daylight for 1.'],
  [
    { '0,1': foe({ damage: 30, rhythm: ['swipe'] }) },
    DAY,
    'name: room 0,2',
    'No roll of the dice wins at "room 0,1"',
  ],
])('%j with %j is refused at "%s"', (changes, top, marker, message) => {
  const text = drawn(['@fg'], changes, top);
  const line = text.split('\n').findIndex((content) => content.includes(marker)) + 1;
  const [problem, ...others] = problemsOf(text);
  expect([problem.split(' ')[0], others]).toEqual([`w.yaml:${line}:`, []]);
  expect(problem).toContain(message);
});

test('a fight that only the second word of a prize can win is allowed', () => {
  const hard = { '0,2': foe({ damage: 50, health: 99, rhythm: ['swipe'], traits: ['bird'] }) };
  const withWord = (effects) =>
    load(drawn(['c@fg'], { ...hard, '0,0': { or: { word: 'Odd', ...effects } } }, DAY)).ok;
  expect([withWord({ charms: 'bug' }), withWord({ armour: 45 })]).toEqual([false, true]);
});

test('an expedition has at most 60 rooms', () => {
  const field = (last) => drawn([`@${'f'.repeat(19)}`, 'f'.repeat(20), last], {}, { daylight: 99 });
  expect(load(field(`${'f'.repeat(19)}g`)).content.rooms).toHaveLength(60);
  expect(problemsOf(field(`${'f'.repeat(20)}g`))[0]).toContain('at most 60 rooms, and this has 61');
});
