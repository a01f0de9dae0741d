import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { mustLoad } from '../../../content/source';
import { editorSchema } from '../../../content/testing/editor-schema';
import { after, outcomeKindOf, start, wander } from '../../../testing/play';
import { carefulBot, runAdventure } from '../classic/testing/bots';
import { drawn, load, problemsOf } from '../classic/testing/worlds';
import { adventure, format } from '../mode';
import { worldSchema } from './world';
import { writeWorld } from './write';

const inDocs = (path) => readFileSync(new URL(`../../../../docs/${path}`, import.meta.url), 'utf8');
const EXAMPLE = inDocs('examples/the-washing.yaml');

describe('the example', () => {
  test('begins as the manual says, loads without a warning and can be won', () => {
    expect(EXAMPLE).toContain(inDocs('worlds.md').match(/```yaml\n([^`]+)/)[1]);
    expect(format.recognises({ name: 'any.txt', text: EXAMPLE })).toBe(true);
    const { content, warnings } = load(EXAMPLE);
    expect(warnings).toEqual([]);
    const game = start(adventure, { content });
    expect(outcomeKindOf(after(game, runAdventure(carefulBot, game.setup).moves))).toBe('won');
  });

  test('reads the same with a BOM and CRLF', () => {
    expect(load(`\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`)).toEqual(load(EXAMPLE));
  });
});

test('the editors’ schema is up to date', async () => {
  await expect(editorSchema(worldSchema)).toMatchFileSnapshot(
    '../../../../docs/schemas/world.schema.json',
  );
});

test.each([
  [
    ['@fg .'],
    {},
    'name: room 0,4',
    'Nobody can reach "room 0,4": it is not connected to the first room. Check its row, column and walls.',
  ],
  [
    ['@fg.'],
    {},
    'name: room 0,3',
    'Nobody can reach "room 0,3": the only way there is through a goal.',
  ],
  [['@f'], {}, 'rooms:', 'No room is a goal, so nobody can win.'],
  [
    ['@Fg'],
    {},
    'name: room 0,2',
    '"room 0,2" cannot be won: it is out of reach. No roll of the dice wins at "room 0,1", even with every prize in reach.',
  ],
  [
    ['@fg'],
    { '0,2': { challenges: 3 } },
    'name: room 0,2',
    '"room 0,2" cannot be won: it would still want 2 more fights won. The world has only 1 challenge.',
  ],
  [
    ['f@g'],
    { '0,2': { challenges: 0 } },
    'challenges: 0',
    '"room 0,2" can be won without a challenge. Ask for at least 1, or put a fight in the way.',
  ],
  [
    ['@jg'],
    { '0,2': { challenges: 0 } },
    'challenges: 0',
    '"room 0,2" can be won without a challenge. Ask for at least 1, or put a fight in the way.',
  ],
  [
    ['@fg'],
    { '0,2': { beaten: 'rom 0,1' } },
    'beaten:',
    'No room is called "rom 0,1". Did you mean "room 0,1"?',
  ],
  [
    ['@fg'],
    { '0,2': { beaten: 'room 0,0' } },
    'beaten:',
    '"room 0,0" is a path. Only a fight or a joker can be beaten.',
  ],
  [
    ['@jg'],
    { '0,1': { reveals: 'room 0,22' } },
    'reveals:',
    'No room is called "room 0,22". Did you mean "room 0,2"?',
  ],
  [
    ['@fg'],
    { '0,2': { name: 'ROOM 0,1' } },
    'name: ROOM',
    'Another room is already called "room 0,1".',
  ],
  [['@fg', '.'], { '1,0': { row: '+0' } }, '+0', '"room 0,0" is already at row 0, column 0.'],
  [
    ['@fg'],
    { '0,0': { type: 'goal' } },
    'type: goal',
    'The hero starts in the first room, so it must be a path, not a goal.',
  ],
  [
    ['@fg'],
    { '0,1': { prize: { word: 'Odd' } } },
    'prize:',
    'This prize does nothing. Give it damage, health, armour or luck.',
  ],
  [
    ['@fg'],
    { '0,1': { prize: { word: 'Very odd', luck: 1 } } },
    'word:',
    '"Very odd" must be one word. Join its parts with hyphens.',
  ],
  [
    ['@fg'],
    { '0,1': { stakes: 'life' } },
    'stakes:',
    '"stakes" cannot be "life". Use game or enhancement.',
  ],
  [
    ['@fg'],
    { '0,1': { type: 'battle' } },
    'type: battle',
    '"type" cannot be "battle". Use path, chest, puzzle, joker, fight or goal.',
  ],
  [
    ['@fg'],
    { '0,0': { picture: 'medow' } },
    'picture:',
    '"picture" cannot be "medow". Did you mean "meadow"?',
  ],
  [
    ['@fg'],
    { '0,0': { wals: ['east'] } },
    'wals:',
    '"wals" is not a key here. Did you mean "walls"?',
  ],
])('%j with %j is refused at "%s"', (rows, changes, marker, message) => {
  const text = drawn(rows, changes);
  const line = text.split('\n').findIndex((content) => content.includes(marker)) + 1;
  expect(problemsOf(text)).toEqual([`w.yaml:${line}: ${message}`]);
});

test('a fight that needs a prize can be won only if the prize is on this side of it', () => {
  const hard = { creature: { name: 'the foe', health: 90, damage: 10 } };
  expect(load(drawn(['p@fg'], { '0,2': hard })).ok).toBe(true);
  expect(problemsOf(drawn(['@fpg'], { '0,1': hard }))[0]).toContain('cannot be won');
});

test('a goal needs no lock of its own when a fight bars the way', () => {
  expect(load(drawn(['@fg'], { '0,2': { challenges: 0 } })).ok).toBe(true);
});

test('too few rooms of a type, no branches and a needed joker are only warnings', () => {
  expect(load(drawn(['@jg'])).warnings.map(({ message }) => message)).toEqual([
    'This world uses 1 of chest, joker, fight and puzzle. A world plays better with 3 or more.',
    'This world has no branches: no room has more than two exits.',
    'A player who laughs at every joker can open no goal, and loses.',
    'This is the only joker. A world plays better with two or more.',
  ]);
});

test('so is one goal that cannot be won, beside one that can', () => {
  expect(load(drawn(['gF@fg'])).warnings.at(-1).message).toContain('"room 0,0" cannot be won');
});

test.each(['1', 'no', 'null', 'constructor', '__proto__', '<b>森</b>', '- a: #b'])(
  'a room called %s simply works, and is written back',
  (name) => {
    const world = mustLoad(load(drawn(['@fg'], { '0,1': { name }, '0,2': { beaten: name } })));
    expect(world.rooms[1].name).toBe(name);
    expect(load(writeWorld(world)).content).toEqual(world);
  },
);

test('200 rooms load, and 201 are refused', () => {
  const field = (last) => drawn([`@${'f'.repeat(19)}`, ...Array(8).fill('f'.repeat(20)), last]);
  expect(load(field(`${'f'.repeat(19)}g`)).content.rooms).toHaveLength(200);
  expect(problemsOf(field(`${'f'.repeat(20)}g`))).toEqual([
    'w.yaml:3: "rooms" must be at most 200 entries.',
  ]);
});

test('a mangled file gives a world that plays, or a clear error', () => {
  const lines = EXAMPLE.split('\n');
  const values = [
    '',
    '0',
    '-1',
    '2',
    '999',
    '1e9',
    'goal',
    'path',
    'fight',
    '[]',
    '{}',
    '*a',
    '[north]',
  ];
  const edits = fc.array(
    fc.tuple(
      fc.nat(lines.length - 1),
      fc.option(fc.oneof(fc.constantFrom(...values), fc.string())),
    ),
    { minLength: 1, maxLength: 3 },
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(edits, (changes) => {
      const mangled = [...lines];
      for (const [at, value] of changes) {
        mangled[at] = value === null ? '' : mangled[at].replace(/: .*/, () => `: ${value}`);
      }
      const loaded = load(mangled.join('\n'));
      outcomes.add(loaded.ok);
      if (!loaded.ok) expect(loaded.problems[0].message).toMatch(/\w+ \w+/);
      else {
        const game = wander(start(adventure, { content: loaded.content }), 20);
        expect(game.rules.isConsistent(game.position, game.setup)).toBe(true);
      }
    }),
    { seed: 4, numRuns: 200 },
  );
  expect(outcomes.size).toBe(2);
});
