import { describe, expect, test } from 'vitest';
import { play, undo } from '../../../game/game';
import { optionsSchemaOf } from '../../../game/mode';
import { restore, toSave } from '../../../game/saves/restore';
import { offersOf, outcomeOf, parseLine, wordedLines } from '../../../game/situation';
import { unreachedStates } from '../../../testing/chart-coverage';
import {
  after,
  afterTyping,
  findSeed,
  NOON,
  questionOf,
  start,
  statusOf,
  storyOf,
} from '../../../testing/play';
import { classic } from './ruleset';
import { sheetOf } from './hero';
import { dungeon } from '../mode';
import { runBot } from '../testing/bots';
import { duel, gameIn, TONIC, WAY_OUT } from '../testing/campaigns';

const labelsOf = (game) => offersOf(game).map(({ label }) => label);
const atOrc = (seed) => afterTyping(start(dungeon, { seed, options: { name: 'Ada' } }), '2', '2');

function attackToTheEnd(game) {
  while (game.position.phase === 'fighting') game = after(game, ['attack']);
  return game;
}
const orcFight = (phase) =>
  attackToTheEnd(atOrc(findSeed((seed) => attackToTheEnd(atOrc(seed)).position.phase === phase)));

describe('Dungeon 1', () => {
  test('the hero starts in the cell, where screaming changes nothing', () => {
    const game = start(dungeon);
    expect(game.position.hero).toMatchObject({ hp: 12, ap: 2, dp: 2, gp: 0, pack: [] });
    expect(labelsOf(game)).toEqual(['Scream for help', 'Search the guard']);
    expect(afterTyping(game, '1').position).toEqual(game.position);
    expect(afterTyping(game, '2').position.hero.pack).toEqual([{ id: 'cell-key', count: 1 }]);
  });

  test('the drawer pays 2 gold once only, and keeps its number', () => {
    const game = afterTyping(start(dungeon), '2', '1', '1', '1', '2', '1', '1');
    expect(game.position.hero.gp).toBe(2);
    expect(labelsOf(game)).toEqual(['Open the drawer', 'Leave the room']);
  });

  test('the orc pays 4 gold, and beyond him lie the pit and Dungeon 2', () => {
    const game = orcFight('exploring');
    const placeAfter = (...lines) => statusOf(afterTyping(game, ...lines))[0];
    expect(game.position.hero).toMatchObject({ gp: 4, maxHp: 12, ap: 2, dp: 2 });
    expect(placeAfter()).toBe('Dungeon: 1, Room: 5');
    expect(placeAfter('1')).toBe('Dungeon: 2, Room: 1');
    expect(afterTyping(game, '2').position.phase).toBe('defeat');
  });

  test('losing to him is game over', () => {
    expect(outcomeOf(orcFight('death'))).toEqual({
      kind: 'lost',
      title: 'Slain by Ugly Orc',
    });
  });
});

test('the terminal keeps the classic forms', () => {
  const printed = ({ happened, setup }) =>
    wordedLines(
      happened.flatMap((each) => classic.terminal.narrate(each, setup)),
      setup,
    ).map(({ text }) => text);
  const round = (seed, move) => printed(after(atOrc(seed), [move])).join('\n');
  const game = afterTyping(start(dungeon, { options: { name: 'Ada' } }), '2', '1', '1', '2', '2');
  expect(statusOf(game)).toEqual([
    'Dungeon: 1, Room: 4',
    'Player: Ada, HP: 12, AP: 2, DP: 2, GP: 2',
    'Monster: Ugly Orc, HP: 10, AP: 2, DP: 2',
  ]);
  expect(questionOf(game)).toBe('1 - Attack\n2 - Defend');
  expect(printed(game)[0]).toMatch(/^DM: The humming stops/);
  const rounds = Array.from({ length: 200 }, (_, seed) => [
    round(String(seed), 'attack'),
    round(String(seed), 'defend'),
  ]).flat();
  expect(rounds).toContain(
    'Player attacks, rolls 4, dealing 4 of damage!\nMonster defends, rolls 3, getting 5 of defense!',
  );
  expect(rounds).toContain(
    'Player defends, rolls 2, getting 4 of defense!\nMonster attacks, rolls 5, dealing 3 of damage!',
  );
});

test('a typed line is a number, a key, or words that one choice has', () => {
  const parse = (game, line) => parseLine(game, line);
  const cell = start(dungeon);
  for (const line of [' 2 ', '２', 'GUARD', 'search the guard']) {
    expect(parse(cell, line)).toEqual({ move: '2' });
  }
  for (const line of ['', '0', '3', '1.5', 'q', 'a', 'timeout']) {
    expect(parse(cell, line).refusal).toContain('from 1 to 2');
  }
  expect(parse(afterTyping(cell, '2'), 'the')).toHaveProperty('refusal');
  expect(['D', 'defend', '2'].map((line) => parse(atOrc('1'), line).move)).toEqual(
    Array(3).fill('defend'),
  );
});

describe('a room', () => {
  const gear = [
    { id: 'knife', kind: 'weapon', name: 'Knife', ap: 1 },
    { id: 'axe', kind: 'weapon', name: 'Axe', ap: 3 },
    { id: 'coat', kind: 'armour', name: 'Coat', dp: 2 },
    TONIC,
  ];
  const levels = [
    { xp: 5, hp: 4, ap: 1 },
    { xp: 9, dp: 1 },
    { xp: 50, ap: 9 },
  ];
  const room = (...choices) =>
    gameIn([{ id: 'a', choices: [...choices, WAY_OUT] }], { items: gear, levels });

  test('only the best weapon and armour count, and only while carried', () => {
    const game = after(
      room({ label: 'Loot', give: ['axe', 'knife', 'coat'] }, { label: 'Drop', take: 'axe' }),
      ['1'],
    );
    const sheet = ({ position, setup }) => sheetOf(position.hero, setup.content);
    expect(sheet(game)).toMatchObject({ ap: 5, dp: 4 });
    expect(sheet(after(game, ['2']))).toMatchObject({ ap: 3, dp: 4 });
  });

  test('one gain can bring two levels, and undo takes them and the loot back', () => {
    const before = room({ label: 'Study', xp: 9, give: 'tonic' });
    const game = after(before, ['1']);
    expect(game.position.hero).toMatchObject({ hp: 16, maxHp: 16, ap: 3, dp: 3, xp: 9 });
    expect(storyOf(game).slice(-2)).toEqual([
      'You reach level 2! +4 health and +1 strength.',
      'You reach level 3! +1 armour.',
    ]);
    expect(undo(game, NOON).position).toEqual(before.position);
  });

  test('a price must be paid, and spending never lowers the score', () => {
    const poor = room(
      { label: 'Buy', cost: 5, give: 'tonic' },
      { label: 'Beg', gp: 6, once: true },
    );
    expect(labelsOf(poor)).toEqual(['Beg', 'Leave']);
    expect(play(poor, '1', NOON)).toBeUndefined();
    const rich = afterTyping(poor, '1');
    expect(offersOf(rich)[0]).toMatchObject({ label: 'Buy', detail: '5 gold, heals 6' });
    const { position, setup } = afterTyping(rich, 'buy', 'leave');
    expect(position.hero).toMatchObject({ gp: 1, pack: [{ id: 'tonic', count: 1 }] });
    expect(classic.score(position, setup).rank).toEqual([506]);
  });

  test('a potion is on offer only while hurt, and heals no more than was lost', () => {
    const whole = after(room({ label: 'Find', give: 'tonic' }, { label: 'Trip', hp: -2 }), ['1']);
    expect(play(whole, 'use tonic', NOON)).toBeUndefined();
    expect(afterTyping(whole, 'trip', 'drink').position.hero).toMatchObject({ hp: 12, pack: [] });
  });

  test('a fatal effect goes no further', () => {
    const { position } = after(room({ label: 'Leap', hp: -99, xp: 5, end: 'out' }), ['1']);
    expect(position).toMatchObject({ phase: 'death', hero: { hp: 0, xp: 0 } });
  });

  test('conditions test marks, gold and level', () => {
    const game = room(
      { label: 'Pull', if: { unmarked: 'lever' }, mark: 'lever', gp: 3 },
      { label: 'Push', if: { marked: 'lever', gp: 3 }, unmark: 'lever', xp: 5 },
      { label: 'Boast', if: { level: 2 } },
    );
    expect(labelsOf(game)).toEqual(['Pull', 'Leave']);
    expect(labelsOf(afterTyping(game, '1'))).toEqual(['Push', 'Leave']);
    expect(labelsOf(afterTyping(game, '1', '1'))).toEqual(['Pull', 'Boast', 'Leave']);
  });

  test('a roll passes on its number or more', () => {
    let game = room({ label: 'Bet', roll: { needs: 5, pass: { gp: 1 }, fail: { say: 'No.' } } });
    const paid = new Map();
    for (let bet = 0; bet < 60; bet++) {
      game = after(game, ['1']);
      paid.set(game.happened[1].roll, game.happened[2].type === 'gold');
    }
    expect([1, 2, 3, 4, 5, 6].map((roll) => paid.get(roll))).toEqual([
      false,
      false,
      false,
      false,
      true,
      true,
    ]);
  });

  test('a beaten monster stays beaten, and its room becomes a way through', () => {
    const game = gameIn(
      [
        { id: 'a', choices: [{ label: 'In', goto: 'b' }, WAY_OUT] },
        { id: 'b', fight: { monster: 'gnat', win: { gp: 7, goto: 'a' } } },
      ],
      { monsters: [{ id: 'gnat', name: 'Gnat', hp: 1, ap: 0, dp: 0 }] },
    );
    expect(after(game, ['1', 'attack', '1']).position).toMatchObject({
      room: 'a',
      hero: { gp: 7 },
    });
  });
});

const timed = () =>
  gameIn([
    {
      id: 'a',
      timer: { seconds: 5, late: { hp: -3, goto: 'b' } },
      choices: [{ label: 'Duck', goto: 'b' }],
    },
    { id: 'b', choices: [WAY_OUT] },
  ]);

test('a timed choice has its own outcome for being late, which is a move like any other', () => {
  const game = timed();
  expect(game.rules.countdown(game.position, game.setup)).toEqual({ seconds: 5, move: 'timeout' });
  expect(after(game, ['1']).position.hero.hp).toBe(12);
  const late = after(game, ['timeout']);
  expect(late.position).toMatchObject({ room: 'b', hero: { hp: 9 } });
  expect(late.moves).toEqual(['timeout']);
  expect(late.rules.countdown(late.position, late.setup)).toBeUndefined();
  expect(play(late, 'timeout', NOON)).toBeUndefined();
});

const stranded = () =>
  after(
    gameIn([
      {
        id: 'a',
        choices: [
          { label: 'Wait', once: true },
          { ...WAY_OUT, cost: 1 },
        ],
      },
    ]),
    ['1'],
  );

test('a hero left with no choice loses, and does not hang', () => {
  expect(outcomeOf(stranded())).toEqual({
    kind: 'lost',
    title: 'No way on',
  });
});

test('every state of the chart is reached', () => {
  const clerk = afterTyping(
    attackToTheEnd(afterTyping(orcFight('exploring'), '1', 'wade')),
    'enquiries',
    'vacancy',
    'sign',
  );
  const games = [
    clerk,
    orcFight('death'),
    after(orcFight('exploring'), ['2']),
    after(timed(), ['timeout', '1']),
    stranded(),
    after(start(dungeon, { options: { descent: 1 } }), ['1', 'flee']),
    gameIn([{ id: 'a', events: [{ pick: 'p' }], choices: [WAY_OUT] }], {
      items: [TONIC],
      pools: [{ id: 'p', name: 'drink', items: ['tonic'] }],
    }),
  ];
  expect(unreachedStates(games)).toEqual([]);
});

test('a name is tidied, and stands for {hero} as it is', () => {
  const options = optionsSchemaOf(dungeon);
  expect(options.parse({ name: '  Ada\n L ' })).toEqual({ name: 'Ada L' });
  expect(options.safeParse({ name: ' ' }).success).toBe(false);
  const { content } = gameIn([{ id: 'a', text: 'Hi, {hero}.', choices: [WAY_OUT] }]).setup;
  expect(storyOf(start(dungeon, { content, options: { name: "$& $'" } }))).toContain("Hi, $& $'.");
});

describe('a save', () => {
  const saved = () =>
    JSON.parse(JSON.stringify(toSave(duel({ hp: 9, ap: 1, dp: 1 }, { items: [TONIC] }))));

  test.each([
    ['an unknown room', ({ position }) => (position.room = 'constructor')],
    ['an unknown item', ({ position }) => (position.hero.pack[0].id = 'toString')],
    ['a fight with no monster', ({ position }) => delete position.fight],
    ['a step beyond the pattern', ({ position }) => (position.fight.step = 1)],
    ['a victory with no ending', ({ position }) => (position.phase = 'victory')],
    ['a dead hero still fighting', ({ position }) => (position.hero.hp = 0)],
    ['a missing monster', ({ content }) => (content.monsters = [])],
    [
      'an endless loop',
      ({ content }) => content.dungeons[0].rooms[0].events.push({ goto: 'ring' }),
    ],
    ['no rooms', ({ content }) => (content.dungeons[0].rooms = null)],
  ])('with %s is refused', (_fault, mangle) => {
    const save = saved();
    expect(restore(save, [dungeon]).position.phase).toBe('fighting');
    mangle(save);
    expect(() => restore(save, [dungeon])).toThrow(/does not fit|is wrong/);
  });

  test('is accepted at every point of a whole campaign', () => {
    for (const seed of ['1', '2', '3', '4']) {
      const { setup } = start(dungeon, { seed });
      for (const position of runBot('careful', seed).positions) {
        expect(classic.isConsistent(classic.schemas.position.parse(position), setup)).toBe(true);
      }
    }
  });
});
