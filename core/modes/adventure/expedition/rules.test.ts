import { describe, expect, test } from 'vitest';
import { play } from '../../../game/game';
import { rulesetFor } from '../../../game/mode';
import { seedRandom } from '../../../game/random';
import { restore, toSave } from '../../../game/saves/restore';
import { offersOf } from '../../../game/situation';
import { DamagedError } from '../../../game/saves/stored';
import { unreachedStates } from '../../../testing/chart-coverage';
import { describeMode } from '../../../testing/mode-properties';
import {
  after,
  afterTyping,
  findSeed,
  NOON,
  outcomeKindOf,
  questionOf,
  start,
  statusOf,
  storyOf,
  viewOf,
  wander,
} from '../../../testing/play';
import { setOut, startIn } from '../classic/testing/worlds';
import { adventure } from '../mode';
import { clash, forecast } from './combat';
import { expedition } from './ruleset';
import { coachBot, runExpedition } from './testing/bots';

const lastTold = (game) => game.story.at(-1).lines.map(({ text }) => text);
const swordOf = (game) => viewOf(game).sword;
const word = (name, effects = { luck: 1 }) => ({ word: name, ...effects });

/** In a fight with a goose that swipes for 4 to 6. The hero has 30 health and hits for 5 to 15. */
function facing(creature = {}, words = [], seed = 'test', room = {}) {
  const goose = {
    name: 'the goose',
    health: 100,
    damage: 4,
    extra: 2,
    rhythm: ['swipe'],
    ...creature,
  };
  const hero = { words: words.map((effects, nth) => word(`Word${nth}`, effects)) };
  return after(setOut(['@f', 'fg'], { '0,1': { creature: goose, ...room } }, { hero }, seed), 'e');
}

function figures({ setup, position }, tactic) {
  const { dealt, taken } = forecast(setup.content, position, tactic);
  return [dealt, taken]
    .map((rolls) => [...new Set([Math.min(...rolls), Math.max(...rolls)])].join('-'))
    .join(' for ');
}

describeMode('an expedition', adventure, { expedition: 'small' }, 8);

describe('daylight', () => {
  const CROSS = [' p ', 'c@f', '.jg'];
  const spent = (moves, changes = {}) =>
    30 - after(setOut(CROSS, changes), moves).position.daylight;

  test('goes on steps, tries, wrong guesses, retreats and rests, and not on rounds', () => {
    expect(spent('wsn')).toBe(3);
    expect(spent(['w', 's', 'e', 'n', '@4'])).toBe(6);
    expect(spent('wo', { '1,0': { chance: 1 } })).toBe(2);
    expect(spent('wb')).toBe(2);
    expect([spent(['n', '=tea']), spent(['n', '=café'])]).toEqual([2, 1]);
    expect([spent('eff'), spent('effa'), spent('effar')]).toEqual([1, 3, 6]);
  });

  test('ends the game as soon as too little is left to reach a goal', () => {
    const game = after(setOut(['@...fg'], {}, { daylight: 6 }), ['e', 'e', '@0']);
    // Five steps are still wanted, and there is light for fewer.
    expect(game.position).toMatchObject({ phase: 'benighted' });
    expect(game.position.daylight).toBeGreaterThan(0);
    expect(outcomeKindOf(game)).toBe('lost');
    expect(outcomeKindOf(after(setOut(['@fg'], {}, { daylight: 3 }), 'ea'))).toBe('lost');
  });

  test('is enough if the last of it reaches the goal, and scores what is left', () => {
    const won = (daylight) => after(setOut(['@fg'], {}, { daylight }), 'eccce');
    expect(outcomeKindOf(won(2))).toBe('won');
    expect([2, 5].map((daylight) => won(daylight).result.unassisted.label)).toEqual([
      '646 points',
      '676 points',
    ]);
  });

  test('is not offered for a rest that would use it up', () => {
    const menu = (daylight) => questionOf(setOut(['@fg'], {}, { daylight, hero: { wounds: 5 } }));
    expect([menu(4), menu(3)]).toEqual(['(E)ast, (R)est', '(E)ast']);
  });
});

describe('health', () => {
  const hurt = (top = {}) => setOut(['c@fg'], {}, { hero: { wounds: 20, trifles: 1, ...top } });

  test('comes back by 10 for a rest and 15 for a trifle, and not with a prize', () => {
    expect(['r', 't', 'tr', 'wb'].map((moves) => after(hurt(), moves).position.health)).toEqual([
      20, 25, 30, 4,
    ]);
    expect(after(hurt({ words: [word('Stewed', { rest: 5 })] }), 'r').position.health).toBe(25);
  });

  test('is never all spent on a chest', () => {
    expect(play(after(hurt({ wounds: 24 }), 'w'), 'b', NOON)).toBeUndefined();
  });
});

describe('a prize', () => {
  const choice = {
    '0,0': { prize: word('Stout', { health: 9 }), or: word('Sunny', { daylight: 5 }) },
  };
  const atPrize = (hero = {}) => after(setOut(['c@fg'], choice, { hero }), 'wb');

  test('is a choice of two words, each with a letter of its own', () => {
    const game = atPrize();
    expect(questionOf(game)).toBe('(S)tout, S(u)nny');
    for (const move of ['e', '3', 'o', 'r']) expect(play(game, move, NOON)).toBeUndefined();
    for (const line of ['U', '2', 'sunny', 'take Sunny']) {
      expect(afterTyping(game, line).position).toMatchObject({
        daylight: 33,
        health: 24,
        done: [1],
      });
    }
    expect(lastTold(after(game, '1')).at(-1)).toBe(
      'You carry the Stout sword (5 damage). Health 33 of 39. Daylight 28.',
    );
  });

  test('on a full sword means eating a word, which heals', () => {
    const words = [word('Suet', { filling: 3 }), word('森')];
    const game = after(atPrize({ holds: 2, words, wounds: 10 }), '2');
    expect(questionOf(game)).toBe('Eat (S)uet, (2) Eat 森, Eat S(u)nny');
    const first = afterTyping(game, 'eat suet');
    const last = after(game, '3');
    expect([swordOf(first), first.position.health]).toEqual([['森', 'Sunny'], 22]);
    expect([swordOf(last), last.position.health]).toEqual([['Suet', '森'], 19]);
    expect(last.position.taken).toHaveLength(1);
  });

  test('says which creatures in sight it would tell on', () => {
    const foe = { creature: { name: 'the goose', health: 20, damage: 1, traits: ['bird'] } };
    const seedy = { '0,0': { or: word('Seedy', { charms: 'bird' }) } };
    const detail = (rows, changes) =>
      offersOf(after(setOut(rows, { ...seedy, ...changes }), 'wb'))[1].detail;
    expect(detail(['c@fg'], { '0,2': foe })).toMatch(/The goose would cost 4 health, not 6$/);
    expect(detail(['c@.fg'], { '0,3': foe })).not.toContain('goose');
  });
});

describe('a round', () => {
  test.each([
    ['fight', {}, [], '5-15 for 4-6'],
    ['charge', {}, [], '10-30 for 8-12'],
    ['parry', {}, [], '0 for 2-3'],
    ['fight', { rhythm: ['feint'] }, [], '5-15 for 2-3'],
    ['parry', { rhythm: ['feint'] }, [], '0 for 2-3'],
    ['fight', { rhythm: ['wallop'] }, [], '5-15 for 12-18'],
    ['parry', { rhythm: ['wallop'] }, [], '0 for 4-6'],
    ['throw', {}, [{ thrown: 7 }], '22 for 0'],
    ['charge', { traits: ['airborne'] }, [], '5-15 for 8-12'],
    ['charge', { traits: ['airborne'] }, [{ foils: 'airborne' }], '10-30 for 8-12'],
    ['fight', { traits: ['armoured'] }, [], '1-11 for 4-6'],
    ['fight', { traits: ['armoured'] }, [{ poison: 2 }], '3-13 for 4-6'],
    ['fight', { traits: ['furious'] }, [{ first: 49 }], '5-15 for 4-6'],
    ['fight', { traits: ['furious'] }, [{ first: 50 }], '5-15 for 6-9'],
    ['fight', { traits: ['prickly'] }, [], '5-15 for 6-8'],
    ['parry', { traits: ['prickly'] }, [{ poison: 2, riposte: 9 }], '2 for 2-3'],
    ['parry', { traits: ['sly'], rhythm: ['wallop'] }, [{ riposte: 9 }], '9 for 8-12'],
    ['throw', { traits: ['touchy'] }, [{ luck: 1 }], '30 for 0'],
    ['throw', { traits: ['thick-skinned'] }, [{ luck: 1 }], '7 for 0'],
    ['fight', { traits: ['bird'] }, [{ charms: 'bird' }, { hunts: 'bird' }], '7-22 for 3-4'],
    ['fight', { traits: ['bug'] }, [{ charms: 'bird' }, { hunts: 'bird' }], '5-15 for 4-6'],
    ['charge', {}, [{ aim: 6 }, { charge: 3 }, { armour: 9 }], '25-33 for 1-3'],
  ])('%s against %j with %j does %s', (tactic, creature, words, expected) => {
    expect(figures(facing(creature, words), tactic)).toBe(expected);
  });

  test('does what its button says, over the whole of both ranges', () => {
    const { setup, position } = facing();
    const rounds = Array.from(
      { length: 80 },
      (_, seed) =>
        clash(setup.content, { ...position, random: seedRandom(String(seed)) }, 'charge').position,
    );
    const all = (of) => [...new Set(rounds.map(of))].sort((one, other) => one - other);
    expect(offersOf(facing())[1].detail).toBe('Deal 10–30, take 8–12');
    expect(all(({ health }) => 30 - health)).toEqual([8, 10, 12]);
    expect(all(({ creatureHealth }) => (100 - creatureHealth) / 2)).toEqual([
      5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
    ]);
  });

  test('follows the rhythm, which is told with the traits before the first blow', () => {
    const game = facing({ rhythm: ['feint', 'wallop'], traits: ['bird', 'quick'] });
    expect(lastTold(game).slice(-3)).toEqual([
      'The goose has 100 health, and goes feint, wallop. Bird. Quick: strikes before you do. Losing ends the game.',
      expect.stringContaining('A parry turns a wallop into a swipe.'),
      'The goose is only going to feint.',
    ]);
    expect(['p', 'pp'].map((moves) => figures(after(game, moves), 'fight'))).toEqual([
      '5-15 for 12-18',
      '5-15 for 2-3',
    ]);
  });

  test('that fells a creature gets no answer unless it is quick, and is never before the third', () => {
    const health = (traits, words) =>
      after(facing({ health: 1, extra: 0, traits }, words), 'fff').position.health;
    expect([health([]), health(['quick']), health([], [{ mend: 3 }])]).toEqual([22, 18, 25]);
    expect(
      outcomeKindOf(after(facing({ health: 1, damage: 10, extra: 0, traits: ['quick'] }), 'fff')),
    ).toBe('lost');
  });

  test('may be the last word, once, which then is gone', () => {
    const game = facing({}, [{ luck: 1 }, { health: 8 }]);
    expect(questionOf(game)).toBe('(F)ight, (C)harge, (P)arry, (H)ave the last word, (A)bandon');
    const thrown = after(game, 'h');
    expect([swordOf(thrown), thrown.position.health, thrown.position.creatureHealth]).toEqual([
      ['Word0'],
      30,
      85,
    ]);
    for (const spent of [thrown, facing()]) expect(play(spent, 'h', NOON)).toBeUndefined();
    expect(after(thrown, 'aeh').position).toMatchObject({ carried: [], creatureHealth: 85 });
  });

  test('that is lost for a word also costs daylight and most of the health', () => {
    const game = after(
      facing({ damage: 40 }, [{ luck: 1 }], 'test', { stakes: 'enhancement' }),
      'f',
    );
    expect(game.position).toMatchObject({
      room: 0,
      carried: [],
      health: 10,
      daylight: 25,
      done: [],
    });
    expect(outcomeKindOf(after(game, 'ef'))).toBe('lost');
  });
});

test('a goal can want things fetched, and says so', () => {
  const game = after(
    setOut(['c@g', ' f'], { '0,2': { fetch: [{ item: 'the oar', from: 'room 0,0' }] } }),
    'scccne',
  );
  expect(lastTold(game)).toContain('The way in is shut. It wants the oar from room 0,0.');
  expect(lastTold(after(game, 'wb'))).toContain('You have the oar.');
  expect(outcomeKindOf(after(game, 'wbee'))).toBe('won');
});

test('a region is announced once', () => {
  const moor = { region: 'The Moor' };
  const game = setOut(
    ['..@fg'],
    { '0,0': moor, '0,1': moor },
    { regions: [{ name: 'the Moor', description: 'Damp.' }] },
  );
  expect(
    storyOf(after(game, 'wweew')).filter((line) => line === 'This is the Moor. Damp.'),
  ).toHaveLength(1);
});

test('the map shows every type of room, and a creature only from next door or when it is wanted', () => {
  const game = setOut(['cf@ffg'], { '0,5': { beaten: 'room 0,4' } });
  const seen = viewOf(game).map.sort((one, other) => one.column - other.column);
  expect(
    seen.map(({ type, name, creature }) =>
      [type, name !== undefined, creature !== undefined].join(),
    ),
  ).toEqual([
    'chest,false,false',
    'fight,true,true',
    'path,true,false',
    'fight,true,true',
    'fight,true,true',
    'goal,true,false',
  ]);
  expect(JSON.stringify(seen)).not.toMatch(/Gleaming|Bold/);
  expect(statusOf(game)[0]).toBe('  c - f - @ - f - F - G');
  expect(statusOf(game)).toContain(
    '  room 0,5 wants the foe beaten at room 0,4: at least 3 daylight.',
  );
});

test('no other world takes an expedition’s moves', () => {
  const game = after(startIn(['c@fg']), 'w');
  for (const move of 'b1') expect(play(game, move, NOON)).toBeUndefined();
  for (const move of 'cph') expect(play(after(game, 'ee'), move, NOON)).toBeUndefined();
  expect(play(after(game, 'eefa'), 'r', NOON)).toBeUndefined();
  expect(after(game, 'eefa').position).not.toHaveProperty('daylight');
});

test('each size has its table whatever becomes of its prose, and endings lead on', () => {
  const { setup, position } = start(adventure, { options: { expedition: 'small' } });
  const key = (changes) =>
    expedition.scoreTable({ ...setup, content: { ...setup.content, ...changes } }).key;
  expect(key({ intro: 'Mended.' })).toBe('expedition-small');
  expect(key({ daylight: 99 })).toMatch(/^[\da-f]{16}$/);
  const next = (phase, from) =>
    rulesetFor(adventure, from.options, from.content).sequel({ ...position, phase }, from)?.options
      .expedition;
  expect([
    next('defeat', start(adventure).setup),
    next('victory', setup),
    next('defeat', setup),
  ]).toEqual(['small', 'medium', undefined]);
});

test('luck picks locks', () => {
  const lucky = (seed, luck) =>
    after(setOut(['c@fg'], {}, { hero: { words: [word('Oily', { luck })] } }, seed), 'wo');
  expect(
    lucky(
      findSeed((seed) => lucky(seed, 1).position.done.length === 0),
      65,
    ).position.done,
  ).toEqual([1]);
});

test.each([
  ['no daylight', (position) => delete position.daylight],
  ['a word that is not there', (position) => (position.carried = [201])],
  ['too many words', (position) => (position.carried = [1, 1, 1, 1, 1])],
  ['more than full health', (position) => (position.health = 31)],
  ['a creature that has grown', (position) => (position.creatureHealth = 101)],
  ['a choice of nothing', (position) => Object.assign(position, { phase: 'choosing', done: [1] })],
  ['night at noon', (position) => (position.phase = 'benighted')],
])('a save with %s is refused', (_fault, mangle) => {
  const save = JSON.parse(JSON.stringify(toSave(facing())));
  expect(restore(save, [adventure]).position).toEqual(save.position);
  mangle(save.position);
  expect(() => restore(save, [adventure])).toThrow(DamagedError);
});

test('every state of the chart is reached', () => {
  const odd = { word: 'Odd', damage: 9 };
  const coached = ['1', '2', '3'].map((seed) => {
    const game = start(adventure, { seed, options: { expedition: 'medium' } });
    return after(game, runExpedition(coachBot, game.setup).moves);
  });
  const lost = ['1', '2', '3', '4'].map((seed) =>
    wander(start(adventure, { seed, options: { expedition: 'small' } }), 200),
  );
  const games = [
    after(setOut(['@fg'], { '0,1': { or: odd } }, { hero: { holds: 1, words: [odd] } }), 'eccc21'),
    after(setOut(['.@fg'], {}, { daylight: 2 }), 'w'),
    after(setOut(['@jg']), 'el'),
  ];
  expect(unreachedStates([...games, ...coached, ...lost])).toEqual([]);
});
