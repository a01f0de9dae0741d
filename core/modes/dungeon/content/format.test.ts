import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatProblem } from '../../../content/source';
import { editorSchema } from '../../../content/testing/editor-schema';
import { offersOf } from '../../../game/situation';
import { after, afterTyping, outcomeKindOf, start, storyOf, wander } from '../../../testing/play';
import { dungeon } from '../mode';
import { fileOf, loadText, WAY_OUT } from '../testing/campaigns';
import { campaignSchema } from './campaign';
import { format } from './format';

const docs = new URL('../../../../docs/', import.meta.url);
const example = readFileSync(new URL('examples/cellar.dungeon.yaml', docs), 'utf8');
const problemsOf = (text) => loadText(text).problems?.map(formatProblem);
const messagesOf = (...file) => loadText(fileOf(...file)).problems?.map(({ message }) => message);

test('the example in the docs plays to its end', () => {
  expect(readFileSync(new URL('dungeons.md', docs), 'utf8')).toContain(example);
  let game = afterTyping(start(dungeon, { content: loadText(example).content }), 'bottle', 'look');
  while (game.position.fight) game = after(game, [game.position.fight.step ? 'defend' : 'attack']);
  game = afterTyping(after(game, ['timeout']), 'drink', 'unlock');
  expect(storyOf(game)).toContain('You reach level 2! +3 health and +1 strength.');
  expect(outcomeKindOf(game)).toBe('won');
});

test('the editors’ schema is up to date', async () => {
  await expect(editorSchema(campaignSchema)).toMatchFileSnapshot(
    '../../../../docs/schemas/dungeon.schema.json',
  );
});

test.each([
  ['goto: nest', 'goto: nets', '28: There is no room "nets". Did you mean "nest"?'],
  ['monster: rat', 'monster: rats', '34: There is no monster "rats". Did you mean "rat"?'],
  ['give: cider', 'give: cidre', '27: There is no item "cidre". Did you mean "cider"?'],
  ['end: flat', 'end: fat', '41: There is no ending "fat". Did you mean "flat"?'],
  ['art: stairs', 'art: stair', '24: "art" cannot be "stair". Did you mean "stairs"?'],
  [
    'give: key, ',
    '',
    '29: The item "key" is needed here, but never given. Make a choice give it: in a file, "give: key".',
  ],
  [
    'has: key',
    'marked: x',
    '29: Nothing sets the mark "x". Add "mark: x" to a choice or an event.',
  ],
  [', goto: rack', '', '31: Room "nest" has no way on. Give it a choice with "goto" or "end".'],
  [
    'goto: rack',
    'goto: steps',
    '36: Nobody can reach room "rack" from the start. Lead a choice to it with "goto: rack".',
  ],
  ['goto: rack', 'goto: nest', '34: These events loop without a choice: "nest" to "nest".'],
  [
    'end: flat',
    'goto: nest, end: flat',
    '41: An event can have "goto" or "end", but not both. Remove one.',
  ],
  ['seconds: 6', 'seconds: 0', '38: "seconds" must be at least 2.'],
  ['title: The Cellar', 'title: X\nversion: 2', '4: "version" must be at most 1.'],
])('the example with "%s" as "%s" is refused', (right, wrong, problem) => {
  expect(problemsOf(example.replace(right, wrong))).toEqual([`my.yaml:${problem}`]);
});

test('a duplicate id is refused where it comes again', () => {
  expect(problemsOf(`${example}      - { id: nest, text: Again. }\n`)).toEqual([
    'my.yaml:42: The id "nest" is a duplicate: an earlier room already has it. Give this one another.',
  ]);
});

const door = (goto, more = {}) => ({ label: 'Go', goto, ...more });

test('a key behind its own door is never given', () => {
  const rooms = [
    { id: 'a', choices: [door('b', { if: { has: 'key' } }), WAY_OUT] },
    { id: 'b', events: [{ give: 'key' }], choices: [WAY_OUT] },
  ];
  expect(messagesOf(rooms, { items: [{ id: 'key', kind: 'key', name: 'Key' }] })).toEqual([
    'The item "key" is needed here, but never given anywhere the hero can get to first.',
  ]);
});

const vault = (way, room = {}, parts = {}) =>
  messagesOf(
    [
      { id: 'a', ...room, choices: [way, ...(room.choices ?? []), WAY_OUT] },
      { id: 'b', events: [{ gp: 9, xp: 9 }], choices: [WAY_OUT] },
    ],
    { levels: [{ xp: 5 }], ...parts },
  );

test.each([
  door('b', { if: { level: 2 } }),
  door('b', { if: { gp: 5 } }),
  door('b', { cost: 5 }),
  { label: 'Bet', cost: 5, roll: { needs: 2, pass: { goto: 'b' }, fail: { gp: 9 } } },
])('%j opens only if there is enough to be had first', (way) => {
  const shut = ['Nobody can reach room "b" from the start. Lead a choice to it with "goto: b".'];
  const find = (amount, once) => ({ label: 'Dig', gp: amount, xp: amount, once });
  const monsters = [{ id: 'rat', name: 'Rat', hp: 1, ap: 0, dp: 0, gp: 5, xp: 5 }];
  expect(vault(way)).toEqual(shut);
  expect(vault(way, { choices: [find(4, true), { label: 'Pay', gp: -1 }] })).toEqual(shut);
  expect(vault(way, { choices: [find(2, true), find(3, true)] })).toBeUndefined();
  expect(vault(way, { choices: [{ label: 'Pay', gp: -9 }, find(1, false)] })).toBeUndefined();
  expect(vault(way, { fight: { monster: 'rat' } }, { monsters })).toBeUndefined();
});

test('starting gold counts, and no experience gives a level that the campaign lacks', () => {
  expect(vault(door('b', { cost: 5, if: { gp: 5 } }), {}, { hero: { gp: 5 } })).toBeUndefined();
  expect(vault(door('b', { if: { level: 9 } }), { events: [{ xp: 99 }] }, { levels: [] })).toEqual([
    'Nobody can reach room "b" from the start. Lead a choice to it with "goto: b".',
  ]);
});

test('rooms that lead only to each other, or out only by being late, have no way on', () => {
  const start = { id: 'a', choices: [door('b'), WAY_OUT] };
  expect(
    messagesOf([start, { id: 'b', choices: [door('c')] }, { id: 'c', choices: [door('b')] }]),
  ).toEqual(
    ['b', 'c'].map((id) => `Room "${id}" has no way on: no path from it leads to an ending.`),
  );
  const timer = { seconds: 5, late: { end: 'out' } };
  expect(messagesOf([start, { id: 'b', timer, choices: [{ label: 'Wait' }] }])[0]).toContain(
    'no way on',
  );
});

test('events that loop are refused, through a roll too', () => {
  const roll = { needs: 2, pass: { end: 'out' }, fail: { goto: 'a' } };
  expect(
    messagesOf([
      { id: 'a', events: [{ goto: 'b' }] },
      { id: 'b', events: [{ roll }] },
    ]),
  ).toEqual(['These events loop without a choice: "a" to "b" to "a".']);
});

test('a fight is hopeless unless a good enough weapon comes before it', () => {
  const items = [{ id: 'pick', kind: 'weapon', name: 'Pick', ap: 9 }];
  const fight = (ap, before, win) =>
    messagesOf(
      [{ id: 'a', events: [before], fight: { monster: 'rock', win: { ...win, end: 'out' } } }],
      {
        hero: { dp: 6 },
        items,
        monsters: [{ id: 'rock', name: 'Rock', hp: 5, ap, dp: 8 }],
      },
    );
  expect(fight(0, {}, { give: 'pick' })[0]).toContain('Neither side can ever hurt the other');
  expect(fight(1, {}, {})[0]).toContain('can never be won');
  expect(fight(0, { give: 'pick' }, {})).toBeUndefined();
});

test('loose ends are only warnings', () => {
  const { warnings } = loadText(
    example.replace('give: cider', 'gp: 1').replace('goto: nest', 'once: true, goto: nest'),
  );
  expect(warnings.map(formatProblem)).toEqual([
    'my.yaml:10: The item "cider" is never given.',
    'my.yaml:22: Room "steps" has no choice that is always open. A hero left with none loses.',
  ]);
});

test.each(['1', 'no', 'null', 'constructor', 'подвал', '地下室'])(
  'a room can be called %s, with CRLF and a BOM',
  (id) => {
    const text = `\uFEFF${example.replace(/(id|goto): nest/g, `$1: ${id}`).replaceAll('\n', '\r\n')}`;
    expect(format.recognises({ name: 'any', text })).toBe(true);
    const game = afterTyping(start(dungeon, { content: loadText(text).content }), '2');
    expect(game.position).toMatchObject({ room: id, phase: 'fighting' });
  },
);

test('500 rooms that pass the hero along all play, and 501 are refused', () => {
  const chain = (length) =>
    Array.from({ length }, (_, n) => ({
      id: `r${n}`,
      events: [n + 1 < length ? { goto: `r${n + 1}` } : { end: 'out' }],
    }));
  expect(outcomeKindOf(start(dungeon, { content: loadText(fileOf(chain(500))).content }))).toBe(
    'won',
  );
  expect(messagesOf(chain(501))[0]).toContain('at most 500');
});

test('a mangled file is refused with a cause, or plays and saves without a fault', () => {
  const pieces = example.split(/(\w+)/);
  const words = fc.constantFrom(
    ...pieces.filter((piece) => /\w/.test(piece)),
    '',
    '-1',
    '[]',
    '{}',
    '99',
  );
  const edits = fc.array(fc.tuple(fc.nat((pieces.length - 3) / 2), words), {
    minLength: 1,
    maxLength: 2,
  });
  let played = 0;
  const check = (changes) => {
    const loaded = loadText(
      changes.reduce((all, [at, word]) => all.with(2 * at + 1, word), pieces).join(''),
    );
    if (!loaded.ok) return void expect(loaded.problems[0].message).toMatch(/\w+ \w+/);
    played++;
    const game = wander(start(dungeon, { content: loaded.content }), 40);
    expect(offersOf(game).length > 0).toBe(outcomeKindOf(game) === undefined);
    expect(game.rules.schemas.content.parse(JSON.parse(JSON.stringify(loaded.content)))).toEqual(
      loaded.content,
    );
    expect(game.rules.isConsistent(game.position, game.setup)).toBe(true);
  };
  fc.assert(fc.property(edits, check), { seed: 3, numRuns: 400 });
  expect(played).toBeGreaterThan(20);
});
