import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { adding, picturing, referring, removing, suggestions } from './changes';
import { completionsAt } from './completion';
import { inFormWords } from './guide';
import { inspectDraft } from './jobs';
import { KINDS } from './kinds/kinds';
import { mapOf } from './map';
import { building, togglingWall } from './map-changes';
import { TEMPLATES } from './templates/templates';
import { set } from './text/edits';
import { longDungeon, manuscriptOf, textAfter } from './testing/pieces';

const { dungeon, world, raid } = KINDS;
const pieceOf = (kind, text = TEMPLATES[kind]) => manuscriptOf(kind, text).value;
const faultsOf = (kind, text) => {
  const { isSound, problems } = inspectDraft({ kind, text });
  return isSound ? [] : problems.map(({ message }) => message);
};

/** Every key that zod itself knows, as `dungeons.rooms.id`. */
function keysInSchema(form, outer = []) {
  const inner = [form.anyOf, form.oneOf, form.items]
    .flat()
    .filter((each) => typeof each === 'object');
  return [
    ...inner.flatMap((each) => keysInSchema(each, outer)),
    ...Object.entries(form.properties ?? {}).flatMap(([key, each]) => [
      [...outer, key].join('.'),
      ...keysInSchema(each, [...outer, key]),
    ]),
  ];
}

function keysInForms(field, outer = []) {
  if (field.kind === 'variants')
    return [...field.groups.values()].flatMap((each) => keysInForms(each, outer));
  if (field.entry) return keysInForms(field.entry, outer);
  return [...(field.keys ?? [])].flatMap(([key, each]) => [
    [...outer, key].join('.'),
    ...keysInForms(each, [...outer, key]),
  ]);
}

describe.each(Object.values(KINDS))('a $name', (kind) => {
  const keys = [
    ...new Set(keysInSchema(z.toJSONSchema(kind.schema, { io: 'input', metadata: z.registry() }))),
  ];

  test('has a field and a completion for every key of its format', () => {
    expect(new Set(keysInForms(kind.field))).toEqual(new Set(keys));
    const uncompleted = keys.filter((key) => {
      const steps = key.split('.');
      const text = steps.map((step, depth) => ' '.repeat(2 * depth) + step).join(':\n');
      return !completionsAt(kind, {}, text, text.length).suggestions.some(
        ({ label }) => label === steps.at(-1),
      );
    });
    expect(uncompleted).toEqual([]);
  });

  test('has no hint for a key that its format lacks', () => {
    const hinted = Object.keys(kind.hints).filter((key) => key && !key.startsWith('trial'));
    expect(hinted.filter((end) => !keys.some((key) => `.${key}`.endsWith(`.${end}`)))).toEqual([]);
  });

  test('begins from a template without a warning', () => {
    expect(inspectDraft({ kind: kind.name, text: TEMPLATES[kind.name] }).problems).toEqual([]);
  });

  test('has no fault after a new character, item, class or ending is added', () => {
    const sorts = kind.sorts.filter(
      ({ noun }) => !['room', 'floor', 'pool', 'region', 'picture'].includes(noun),
    );
    const added = sorts.map((sort) => adding(kind, pieceOf(kind.name), { sort, near: [] }));
    expect(faultsOf(kind.name, textAfter(kind.name, TEMPLATES[kind.name], ...added))).toEqual([]);
  });
});

describe('a change in the forms', () => {
  test('a new picture takes the place of one that nothing else shows', () => {
    const choose = (text, side, data) =>
      textAfter(
        'raid',
        text,
        ...picturing(raid, pieceOf('raid', text), [side, 0, 'image'], 'face', data),
      );
    const picturesOf = (text) => pieceOf('raid', text).pictures;
    const replaced = choose(choose(TEMPLATES.raid, 'bosses', 'AAAA'), 'bosses', 'BBBB');
    expect(picturesOf(replaced)).toEqual([{ name: 'face', data: 'BBBB' }]);
    const shared = replaced.replace('name: Bram,', 'name: Bram, image: face,');
    expect(picturesOf(choose(shared, 'party', 'CCCC')).map(({ data }) => data)).toEqual([
      'BBBB',
      'CCCC',
    ]);
  });

  const goto = ['dungeons', 0, 'rooms', 0, 'choices', 1, 'goto'];
  const after = (kind, edits) => textAfter(kind, TEMPLATES[kind], ...edits);

  test('that leads to a new name makes the room, and to a known one in any case does not', () => {
    const roomsAfter = (name) =>
      pieceOf('dungeon', after('dungeon', referring(dungeon, pieceOf('dungeon'), goto, name)))
        .dungeons[0].rooms;
    expect(roomsAfter('Attic').map(({ id }) => id)).toEqual(['Gate', 'Guardroom', 'Attic']);
    expect(roomsAfter('GATE')).toMatchObject([{ choices: [{}, { goto: 'Gate' }] }, {}]);
  });

  test('takes a room whose name begins so before one that only holds the letters', () => {
    const piece = pieceOf('dungeon', TEMPLATES.dungeon.replace('name: Gate', 'name: Unguarded'));
    const offered = suggestions(dungeon, piece, goto, 'guard');
    expect(offered.map(({ id }) => id)).toEqual(['Guardroom', 'Gate']);
  });

  test('writes any text so that it is read back as it was typed', () => {
    const words = fc.constantFrom(
      'text:',
      'art: rat',
      '#9',
      'a, b',
      'or',
      '!Ojo',
      '&c.',
      '2,5',
      'word',
      '\n',
    );
    const typed = fc
      .array(words, { minLength: 1, maxLength: 30 })
      .map((all) => all.join(' ').trim());
    const wrapped = TEMPLATES.dungeon.replace('again: The', 'again: >\n          The');
    fc.assert(
      fc.property(typed.filter(Boolean), (text) => {
        const written = textAfter(
          'dungeon',
          wrapped,
          set(['dungeons', 0, 'rooms', 1, 'again'], text),
        );
        const { problems, content } = inspectDraft({ kind: 'dungeon', text: written });
        expect([problems, content.dungeons[0].rooms[1].again]).toEqual([[], text]);
      }),
      { seed: 3, numRuns: 60 },
    );
  });

  test('that removes the last of a list removes its key too', () => {
    const give = ['dungeons', 0, 'rooms', 0, 'choices', 0, 'give', 0];
    expect(after('dungeon', [removing(dungeon, pieceOf('dungeon'), give)])).toBe(
      TEMPLATES.dungeon.replace(/ +give: Tonic\n/, ''),
    );
  });
});

test('a problem is worded with the labels of the forms', () => {
  const text = TEMPLATES.dungeon.replace('label: Go in', 'label: ""');
  const [problem] = inspectDraft({ kind: 'dungeon', text }).problems;
  expect(inFormWords(dungeon, problem)).toBe('"The player may" cannot be empty.');
});

describe('the map', () => {
  const mapIn = (kind, text) => mapOf(kind, kind.map, pieceOf(kind.name, text), []);

  test('gives each of 500 rooms a square of its own', () => {
    const { plots, ways } = mapIn(dungeon, longDungeon(500));
    expect([new Set(plots.map(({ square }) => square.join())).size, ways.length]).toEqual([
      500, 998,
    ]);
  });

  test('builds a room with a way there and back, and moves no other', () => {
    const before = mapIn(dungeon);
    const { edits } = building(dungeon, dungeon.map, pieceOf('dungeon'), before.plots[0], [0, 1]);
    const text = textAfter('dungeon', TEMPLATES.dungeon, ...edits);
    expect(mapIn(dungeon, text).plots.map(({ square }) => square)).toEqual([
      ...before.plots.map(({ square }) => square),
      [0, 1],
    ]);
    expect(faultsOf('dungeon', text)).toEqual([]);
  });

  test('takes a wall down from either side', () => {
    const toggled = (text, room, side) => {
      const map = mapIn(world, text);
      return textAfter(
        'world',
        text,
        ...togglingWall(world, pieceOf('world', text), map, map.plots[room], side),
      );
    };
    const walled = toggled(TEMPLATES.world, 0, 'north');
    expect(walled).toContain('walls: [north]');
    expect(toggled(walled, 1, 'south')).toBe(TEMPLATES.world);
  });
});

test.each([
  ['dungeons:\n- rooms:\n  - id: a\n    choices:\n    - { label: "a, b", go', 'go', 'goto'],
  ['dungeons:\n  - rooms:\n      - choices:\n          - goto: Gu', 'Gu', 'Guardroom'],
  ['dungeons:\n  - rooms:\n      - choices:\n          - { if: { has: [a, ', '', 'Tonic'],
  ['items:\n  - id: a\n    # why\n\n    kind: po', 'po', 'potion'],
])('the text %j is completed', (text, typed, expected) => {
  const { from, suggestions } = completionsAt(dungeon, pieceOf('dungeon'), text, text.length);
  expect(text.slice(from)).toBe(typed);
  expect(suggestions.map(({ label }) => label)).toContain(expected);
});
