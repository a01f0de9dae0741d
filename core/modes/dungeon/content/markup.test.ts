import { describe, expect, test } from 'vitest';
import { mustLoad } from '../../../content/source';
import { restore, toSave } from '../../../game/saves/restore';
import { offersOf } from '../../../game/situation';
import { after, afterTyping, start, storyOf, tableOf, viewOf } from '../../../testing/play';
import { dungeon } from '../mode';
import { fileOf, gameIn, loadText, TONIC, WAY_OUT } from '../testing/campaigns';

const labelsOf = (game) => offersOf(game).map(({ label }) => label);

describe('markup', () => {
  const belfry = (text) => ({
    id: 'belfry',
    text,
    choices: [
      {
        label: 'Ring {marked rung? *again* | once}',
        say: '{lacks tonic? Thirsty work.}',
        add: { bells: 1 },
        mark: 'rung',
        give: 'tonic',
        goto: 'belfry',
      },
      WAY_OUT,
    ],
  });
  const TEXT = '{hero} has rung {bells} {bells = 1? bell | bells}, on {hp} health.';
  const endings = [{ id: 'out', outcome: 'won', title: 'Out', text: '{bells} in all.' }];
  const parts = { markup: true, items: [TONIC], endings };

  test('figures and conditions are told as they stand', () => {
    const game = gameIn([belfry(TEXT)], parts);
    expect([labelsOf(game)[0], labelsOf(afterTyping(game, '1'))[0]]).toEqual([
      'Ring once',
      'Ring again',
    ]);
    expect(storyOf(afterTyping(game, '1', '1', '2')).filter((line) => !/pack/.test(line))).toEqual([
      expect.any(String),
      'Dungeon 1: Test',
      'Rook has rung 0 bells, on 12 health.',
      'Ring once',
      'Thirsty work.',
      'Rook has rung 1 bell, on 12 health.',
      'Ring *again*',
      'Rook has rung 2 bells, on 12 health.',
      'Leave',
      'Out',
      '2 in all.',
    ]);
  });

  test("a hero's name stays text", () => {
    const content = mustLoad(loadText(fileOf([belfry('{hero}!')], parts)));
    expect(storyOf(start(dungeon, { content, options: { name: '{hp}' } }))).toContain('{hp}!');
  });

  test.each([
    [{}, ['0 *0*', 'Ring once']],
    [{ markup: false }, ['{GP} *{bells}*', 'Ring {marked rung? *again* | once}']],
  ])('with %j, braces give %j', (top, shown) => {
    const game = gameIn([belfry('{GP} *{bells}*')], { items: [TONIC], ...top });
    expect([storyOf(game).at(-1), labelsOf(game)[0]]).toEqual(shown);
  });

  test.each(['{Hero}', '{ HERO }', '{{hero}}', '{name}', '[player]', '<Name>', '$hero'])(
    "%s is the hero's name",
    (written) => {
      const { content, warnings } = loadText(fileOf([belfry(`Hello, ${written}!`)], parts));
      expect(storyOf(start(dungeon, { content, options: { name: 'Wren' } }))).toContain(
        'Hello, Wren!',
      );
      expect(warnings).toEqual([]);
    },
  );

  test("the hero's name is filled into names too, and leaves the table of scores as it is", () => {
    const room = { ...belfry('Bells.'), name: "{hero}'s room" };
    const content = mustLoad(loadText(fileOf([room], parts)));
    const [wren, moth] = ['Wren', 'Moth'].map((name) =>
      start(dungeon, { content, options: { name } }),
    );
    expect(wren.rules.describe(wren.position, wren.setup)).toContain("Wren's room");
    expect(JSON.stringify(viewOf(moth))).toContain("Moth's room");
    expect(tableOf(wren)).toEqual(tableOf(moth));
  });

  test.each([
    ['{has tonik? a}', false, 'There is no item "tonik". Did you mean "tonic"?'],
    ['{unmarked wrung? a}', false, 'There is no mark "wrung". Did you mean "rung"?'],
    ['{bels > 1? a}', false, 'There is no figure "bels". Did you mean "bells"?'],
    ['{tonic? a}', false, '"tonic?" is no condition. Begin it with "has", "lacks", "marked" or'],
    ['{bels}', true, 'is shown as typed. Did you mean "bells"?'],
    ['{has tonic? a', false, 'A condition here is never closed'],
  ])('%s is reported', (text, loads, message) => {
    const { ok, problems, warnings } = loadText(fileOf([belfry(text)], parts));
    expect([ok, problems ?? warnings]).toMatchObject([
      loads,
      [{ message: expect.stringContaining(message) }],
    ]);
  });
});

describe('a conversation', () => {
  const to = (goto) => ({ label: goto, goto });
  const rooms = [
    { id: 'hall', name: 'Hall', choices: [to('porter')] },
    { id: 'porter', conversation: true, text: 'Yes?', choices: [to('gossip')] },
    { id: 'gossip', conversation: true, choices: [to('hall'), to('yard')] },
    { id: 'yard', name: 'Yard', choices: [WAY_OUT] },
  ];

  test('leaves the hero where they were, also through a save', () => {
    const game = restore(toSave(afterTyping(gameIn(rooms), 'porter', 'gossip')), [dungeon]);
    expect(storyOf(game)).toContain('Yes?');
    expect(viewOf(game)).toMatchObject({
      room: { name: 'Hall', number: 1 },
      map: { rooms: ['Hall'], ways: [] },
    });
    expect(viewOf(afterTyping(game, 'yard')).map).toEqual({
      rooms: ['Hall', 'Yard'],
      ways: [['Hall', 'Yard']],
    });
  });

  test('can open the game', () => {
    const [hall, porter, ...rest] = rooms;
    const game = afterTyping(gameIn([porter, hall, ...rest]), 'gossip', 'yard');
    expect(viewOf(game).map).toEqual({ rooms: ['Yard'], ways: [] });
  });
});

test('a table of words changes the story and the actions, and not the edition', () => {
  const room = { id: 'ring', fight: { monster: 'foe', win: { end: 'out' } } };
  const monsters = [{ id: 'foe', name: 'Attack Dog', hp: 9, ap: 1, dp: 0 }];
  const wording = { Attack: 'Atacar', 'Battle!': '¡Pelea!' };
  const [plain, game] = [{ monsters }, { monsters, wording }].map((each) => gameIn([room], each));
  expect(storyOf(game)).toContain('¡Pelea! Attack Dog: 9 health, 1 strength, 0 armour.');
  expect(labelsOf(game)).toEqual(['Atacar', 'Defend']);
  expect(afterTyping(game, 'atacar').position).toEqual(after(plain, ['attack']).position);
  expect(dungeon.editions.playOf(game.setup.content)).toBe(
    dungeon.editions.playOf(plain.setup.content),
  );
});
