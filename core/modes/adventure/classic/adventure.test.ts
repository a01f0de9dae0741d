import { describe, expect, test } from 'vitest';
import { play } from '../../../game/game';
import { restore, toSave } from '../../../game/saves/restore';
import { offersOf, parseLine } from '../../../game/situation';
import { DamagedError } from '../../../game/saves/stored';
import { unreachedStates } from '../../../testing/chart-coverage';
import {
  after,
  afterTyping,
  findSeed,
  NOON,
  outcomeKindOf,
  questionOf,
  start,
  storyOf,
  tableOf,
  wander,
} from '../../../testing/play';
import { exitsOf } from '../map';
import { adventure } from '../mode';
import { carefulBot, runAdventure } from './testing/bots';
import { startIn } from './testing/worlds';

const CROSS = [' p ', 'c@f', ' jg'];
const lastTold = (game) => game.story.at(-1).lines.map(({ text }) => text);
const placeOf = ({ setup, position }) => setup.content.rooms[position.room].name;

function repeat(game, move) {
  const { phase } = game.position;
  while (game.position.phase === phase) game = after(game, [move]);
  return game;
}

describe('1. the game runs from the list of rooms', () => {
  test('a world with every name changed and its list reversed plays the same', () => {
    const game = start(adventure);
    const [first, ...rest] = game.setup.content.rooms;
    const renamed = (name) => `Not ${name}`;
    const rooms = [first, ...rest.toReversed()].map((room) => ({
      ...room,
      name: renamed(room.name),
      ...(room.beaten && { beaten: room.beaten.map(renamed) }),
      ...(room.reveals && { reveals: renamed(room.reveals) }),
    }));
    const original = wander(
      afterTyping(game, 's', 'l', 'e', '294', 'w', 'n', 'w', 'f', 'f', 'f'),
      400,
    );
    const twin = after(
      start(adventure, { content: { ...game.setup.content, rooms } }),
      original.moves,
    );
    const { phase, health, steps, random } = original.position;
    expect(original.position.done.length).toBeGreaterThan(2);
    expect(twin.position).toMatchObject({ phase, health, steps, random });
    expect(placeOf(twin)).toBe(renamed(placeOf(original)));
  });
});

describe('2. the types of room', () => {
  test('a chest is tried until it opens, and each failed try costs a step', () => {
    const atChest = (seed) => after(startIn(CROSS, {}, seed), 'w');
    const game = repeat(atChest(findSeed((seed) => repeat(atChest(seed), 'o').cursor === 5)), 'o');
    expect(game.position).toMatchObject({ steps: 4, phase: 'exploring' });
    expect(lastTold(game)).toContain('Your sword is now Gleaming: +5 damage.');
  });

  test('luck adds to the chance of opening', () => {
    const lucky = { '0,1': { prize: { word: 'Lucky', luck: 65 } } };
    for (const seed of 'abcdefgh') {
      const game = afterTyping(startIn(CROSS, lucky, seed), 'n', 'café', 's', 'w');
      expect(offersOf(game)[0].detail).toBe('100% a try');
      expect(after(game, 'o').position.carried).toHaveLength(2);
    }
  });

  test('laughing earns a trifle, which heals, and only the hurt can eat', () => {
    const laughed = after(startIn(CROSS), 'sl');
    expect(laughed.position).toMatchObject({ trifles: 1, carried: [], won: [] });
    expect(play(laughed, 't', NOON)).toBeUndefined();
    const hurt = after(laughed, 'nefa');
    expect(hurt.position.health).toBeLessThan(30);
    expect(afterTyping(hurt, 'eat').position).toMatchObject({ trifles: 0, health: 30 });
  });

  test('or it earns a hint, which can put a room on the map', () => {
    const game = after(startIn(CROSS, { '2,1': { hint: 'Psst.', reveals: 'ROOM 0,1' } }), 'sl');
    expect(lastTold(game).slice(1)).toEqual(['Psst.', 'Room 0,1 is marked on your map.']);
    expect(game.position.trifles).toBe(0);
    expect(placeOf(afterTyping(game, 'go to room 0,1'))).toBe('room 0,1');
  });

  test('an insulted joker fights, for an enhancement', () => {
    const game = repeat(after(startIn(CROSS), 'si'), 'f');
    expect(lastTold(game).at(-1)).toBe('You carry the Rude sword (10 damage). Health 30 of 30.');
  });

  test.each(['café', '  CAFÉ ', 'cafe\u0301', 'ｃａｆé', 'STRASSE', 'a café', 'answer The Café.'])(
    'a puzzle takes %j',
    (line) => {
      expect(afterTyping(startIn(CROSS), 'n', line).position.carried).toHaveLength(1);
    },
  );

  test('a wrong answer changes nothing, and the right one is never told', () => {
    const asked = after(startIn(CROSS), 'n');
    const wrong = afterTyping(asked, 'coffee', 'caf');
    expect(wrong.position).toEqual(asked.position);
    const told = [storyOf(afterTyping(wrong, 'café')), offersOf(asked), parseLine(asked, 'a')];
    expect(JSON.stringify(told)).not.toMatch(/café|straße/i);
  });

  test('an answer that is also a command can be given', () => {
    const asked = after(startIn(CROSS, { '0,1': { answer: 'south' } }), 'n');
    expect(placeOf(afterTyping(asked, 'south'))).toBe('room 1,1');
    expect(afterTyping(asked, 'answer south').position.carried).toHaveLength(1);
  });
});

describe('3. the grid', () => {
  test('only real exits are offered or taken, and a wall blocks from both sides', () => {
    const game = startIn(['.f', '@.g'], { '0,0': { walls: ['south'] } });
    expect(questionOf(game)).toBe('(E)ast');
    for (const move of 'nsw') expect(play(game, move, NOON)).toBeUndefined();
    expect(questionOf(after(repeat(after(game, 'en'), 'f'), 'w'))).toBe('(E)ast');
  });

  test('one move walks to a known room, or one step beyond, and counts every step', () => {
    const game = after(startIn(['@...fg']), 'eeww');
    const arrived = after(game, ['@3']);
    expect(arrived.position).toMatchObject({ room: 3, from: 2, steps: 7 });
    expect(lastTold(arrived)[0]).toBe('You go by way of room 0,1 and room 0,2.');
    for (const move of ['@0', '@4', '@99']) expect(play(game, move, NOON)).toBeUndefined();
    expect(parseLine(game, 'go to room 0,3').refusal).toBe('No place on your map has that name.');
    expect(parseLine(game, 'go room').refusal).toContain('Do you mean');
  });

  test('no route leads through a creature that has not been beaten', () => {
    const game = after(startIn(['@f.g']), 'ea');
    expect(play(game, '@2', NOON)).toBeUndefined();
    expect(after(game, ['@1']).position.phase).toBe('fighting');
  });
});

describe('4. menus', () => {
  test('show one letter for each option', () => {
    const game = startIn(CROSS);
    expect(['', 'w', 'n', 's', 'e'].map((moves) => questionOf(after(game, moves)))).toEqual([
      '(N)orth, (E)ast, (S)outh, (W)est',
      '(O)pen, (E)ast',
      '(A)nswer, (S)outh',
      '(L)augh, (I)nsult, (N)orth, (E)ast',
      '(F)ight, (A)bandon',
    ]);
    expect(offersOf(game)[0].keys).toEqual(['n', 'ArrowUp']);
  });

  test('take a letter or a word in either case', () => {
    for (const line of ['w', 'W', ' West ', 'WEST', 'go west']) {
      expect(parseLine(startIn(CROSS), line)).toEqual({ move: 'w' });
    }
  });

  test('ask again for anything else', () => {
    const game = after(startIn(CROSS), 'w');
    for (const line of ['', 'x', 'n', 'go north', 'eastern', 'fight', 'constructor']) {
      expect(parseLine(game, line)).toEqual({ refusal: 'Choose from (O)pen, (E)ast.' });
    }
    for (const line of ['', 'q', 'quit', 'undo', 'redo', 'north']) {
      expect(parseLine(after(startIn(CROSS), 'n'), line)).toHaveProperty('refusal');
    }
  });
});

describe('5. enhancements', () => {
  test('each adds a word to the sword, which is named on entering any room', () => {
    const game = afterTyping(repeat(after(startIn(CROSS), 'w'), 'o'), 'e', 'n', 'café');
    const sword = 'You carry the Gleaming Stubborn sword (25 damage). Health 30 of 30.';
    for (const moves of ['s', 'sw', 'ss', 'se', 'sea', 'sse', 'sn']) {
      expect(lastTold(after(game, moves))).toContain(sword);
    }
    expect(storyOf(startIn(CROSS))).toContain('You carry a sword (5 damage). Health 30 of 30.');
  });
});

describe('6. a challenge', () => {
  const blows = (game, type) =>
    new Set(
      Array.from({ length: 120 }, (_, seed) => {
        const { happened } = after(afterTyping(game(String(seed)), 'e'), 'f');
        return happened.find((happening) => happening.type === type).damage;
      }).sort((one, other) => one - other),
    );
  const holding = (powers) => (seed) =>
    afterTyping(
      startIn(CROSS, { '0,1': { prize: { word: 'Odd', ...powers } } }, seed),
      'n',
      'café',
      's',
    );

  test('adds 0 to 10 to the sword’s damage', () => {
    expect([...blows(holding({ damage: 15 }), 'struck')]).toEqual([
      20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
    ]);
  });

  test('is softened by armour, though never to nothing, and by health', () => {
    expect([...blows(holding({ armour: 2 }), 'wounded')]).toEqual([1, 2]);
    expect(holding({ health: 12 })('any').position.health).toBe(42);
  });

  test('takes three rounds, however strong the hero', () => {
    const game = after(holding({ damage: 99 })('any'), 'eff');
    expect(game.position).toMatchObject({ phase: 'fighting', creatureHealth: 1 });
    expect(after(game, 'f').position.won).toHaveLength(1);
  });
});

describe('7. abandoning', () => {
  test.each(['e', 'ef', 'eff', 'sif'])('after %s goes back, and the challenge stays', (moves) => {
    const fighting = after(startIn(CROSS), moves);
    const game = after(fighting, 'a');
    expect(placeOf(game)).toBe('room 1,1');
    expect(game.position).toMatchObject({ done: [], health: fighting.position.health });
    const again = after(game, moves.replaceAll('f', ''));
    expect(again.position).toMatchObject({ phase: 'fighting', creatureHealth: 20 });
  });

  test('goes to the room just left, whichever side that was', () => {
    expect(placeOf(after(startIn(['@.', '.fg']), 'esawsea'))).toBe('room 1,0');
  });

  test('twice running keeps going back, and never into what was fled', () => {
    const game = after(startIn(['@jjfg']), 'eeea');
    expect(game.position.phase).toBe('atJoker');
    expect(placeOf(after(game, 'ia'))).toBe('room 0,1');
    expect(placeOf(after(game, 'iaia'))).toBe('room 0,0');
  });
});

describe('8. failing', () => {
  const RISKY = [' p ', 'L@F', 'cfg'];
  const armed = () => afterTyping(startIn(RISKY), 'n', 'café', 's');

  test('ends the game where the room says so, as the player was told', () => {
    const game = after(armed(), 'e');
    expect(lastTold(game).at(-1)).toBe(
      'The foe has 900 health and hits for 20 to 22. Losing ends the game.',
    );
    expect(outcomeKindOf(repeat(game, 'f'))).toBe('lost');
  });

  test('or costs the newest enhancement, and the challenge stays', () => {
    const game = after(repeat(after(armed(), 's'), 'f'), 'nw');
    expect(offersOf(game)[0].detail).toBe('Losing costs you “Bold”');
    const beaten = repeat(game, 'f');
    expect(lastTold(beaten).at(-1)).toBe(
      'You carry the Stubborn sword (20 damage). Health 30 of 30.',
    );
    expect(placeOf(beaten)).toBe('room 1,1');
    expect(after(beaten, 'w').position.phase).toBe('fighting');
  });

  test('11. and with nothing left to lose it ends the game, so no game is stuck', () => {
    const bare = after(repeat(after(armed(), 'w'), 'f'), 'w');
    expect(offersOf(bare)[0].detail).toBe('Losing ends the game');
    expect(outcomeKindOf(repeat(bare, 'f'))).toBe('lost');
  });
});

describe('9. the goal', () => {
  test('turns the hero away until a challenge is won, and says what it wants', () => {
    const game = after(startIn(CROSS), 'se');
    expect(lastTold(game)).toContain('The way in is shut. It wants 1 more fight won.');
    expect(placeOf(game)).toBe('room 2,1');
    expect(outcomeKindOf(after(repeat(after(game, 'i'), 'f'), 'e'))).toBe('won');
  });

  test('can ask for particular challenges, and any open goal wins', () => {
    const game = startIn(['g@g', 'jf'], { '0,2': { challenges: 2, beaten: 'room 1,0' } });
    expect(lastTold(after(game, 'e'))).toContain(
      'The way in is shut. It wants the foe beaten at room 1,0 and 1 other fight won.',
    );
    const fought = after(repeat(after(game, 's'), 'f'), 'n');
    expect(outcomeKindOf(after(fought, 'e'))).toBeUndefined();
    expect(outcomeKindOf(after(fought, 'w'))).toBe('won');
  });

  test('a laugh that would shut it for ever is marked, and ends the game', () => {
    const game = after(startIn(['@jg']), 'e');
    expect(offersOf(game)[0].detail).toBe('Ends the game: the goal needs this fight');
    expect(outcomeKindOf(after(game, 'l'))).toBe('lost');
  });
});

describe('10. a finished room', () => {
  test.each([
    ['chest', (game) => repeat(after(game, 'w'), 'o'), 'ew'],
    ['puzzle', (game) => afterTyping(game, 'n', 'café'), 'sn'],
    ['pleased joker', (game) => after(game, 'sl'), 'ns'],
    ['beaten joker', (game) => repeat(after(game, 'si'), 'f'), 'ns'],
    ['fight', (game) => repeat(after(game, 'e'), 'f'), 'we'],
  ])('with a %s is marked and inert', (_type, finish, outAndBack) => {
    const game = after(finish(startIn(CROSS)), outAndBack);
    expect(game.position.done).toEqual([game.position.room]);
    expect(lastTold(game)).toContain('There is nothing more to do here.');
    expect(offersOf(game)).toHaveLength(exitsOf(game.setup.content, game.position.room).length);
    for (const move of ['o', '=café', 'l', 'i', 'f'])
      expect(play(game, move, NOON)).toBeUndefined();
  });
});

test('every state of the chart is reached', () => {
  const won = start(adventure);
  const games = [
    after(won, runAdventure(carefulBot, won.setup).moves),
    after(startIn(['@jg']), 'el'),
    repeat(after(startIn(['F@fg']), 'w'), 'f'),
  ];
  expect(unreachedStates(games)).toEqual([]);
});

describe('scores', () => {
  test('a win scores for challenges and enhancements, less steps', () => {
    const game = after(repeat(afterTyping(startIn(CROSS), 'n', 'café', 's', 'e'), 'f'), 's');
    expect(game.result.unassisted.label).toBe(`${500 + 100 + 2 * 50 - 2 * 4} points`);
    expect(after(startIn(CROSS), 'se').result.unassisted).toBeUndefined();
  });

  test('each written world, and each size of generated one, has its own table', () => {
    const key = (game) => tableOf(game).key;
    const sized = (size, seed) => start(adventure, { seed, options: { size } });
    expect(
      [start(adventure), sized('small', '1'), sized('small', '2'), sized('large', '1')].map(key),
    ).toEqual(['the-long-tuesday', 'small', 'small', 'large']);
    const own = startIn(CROSS);
    expect(key(own)).not.toBe(key(startIn(['@fg'])));
    expect(key(start(adventure, { options: { size: 'small' }, content: own.setup.content }))).toBe(
      key(own),
    );
    const { rules, setup } = sized('small', '1');
    const reworded = { ...setup.content, intro: 'As it was once misspelt.' };
    expect(key({ rules, setup: { ...setup, content: reworded } })).toBe('small');
  });
});

test.each([
  ['a room that is not there', (save) => (save.position.from = 99)],
  ['a prize from a path', (save) => (save.position.carried = [0])],
  ['a fight with nobody', (save) => (save.position.phase = 'fighting')],
  ['a retreat into the goal', (save) => Object.assign(save.position, { from: 5, visited: [0, 5] })],
  ['a stroll in a fight', (save) => Object.assign(save.position, { room: 3, visited: [0, 3] })],
  ['a room cut off', (save) => (save.content.rooms[1].row = 50)],
  ['a goal that names no room', (save) => (save.content.rooms.at(-1).beaten = ['nowhere'])],
  ['no rooms', (save) => (save.content.rooms = [])],
])('a save with %s is refused', (_fault, mangle) => {
  const save = JSON.parse(JSON.stringify(toSave(startIn(CROSS))));
  expect(restore(save, [adventure]).position).toEqual(save.position);
  mangle(save);
  expect(() => restore(save, [adventure])).toThrow(DamagedError);
});
