import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { fingerprint } from '../../../content/fingerprint';
import { setUp } from '../../../game/game';
import { replay } from '../../../game/history';
import { folded } from '../../../game/words';
import { after, outcomeKindOf, start, storyOf, wander } from '../../../testing/play';
import { writeWorld } from '../content/write';
import { isStranded } from '../goal';
import { POWERS, strengthOf } from '../hero';
import { roomNamed } from '../map';
import { adventure } from '../mode';
import { SIZES } from '../position';
import { check } from './check';
import { chanceToWin, freshBout } from './coach/odds';
import { generateWorld } from './generator/generate';
import { stock } from '../generator/stock';
import { brokenPromises } from './testing/audit';
import { carefulBot, hastyBot, runAdventure } from './testing/bots';
import { drawn, load } from './testing/worlds';

const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

/** The answers that can be read somewhere else in the same text. */
function givenAway(content, answers) {
  const text = folded(
    JSON.stringify(content, (key, value) => (['answer', 'picture'].includes(key) ? '' : value)),
  );
  return answers.filter((answer) => new RegExp(`\\b${folded(answer)}\\b`).test(text));
}

describe('the written world', () => {
  const world = setUp(adventure, 'any').content;
  const oddsAt = (name, ...held) => {
    const hero = strengthOf(
      world,
      held.map((room) => roomNamed(world, room)),
    );
    const { creature } = world.rooms[roomNamed(world, name)];
    return chanceToWin(hero, creature, freshBout(creature, hero.health));
  };

  test('keeps every promise, except that its fights are not laid out in order', () => {
    expect(world.rooms.length).toBeGreaterThanOrEqual(25);
    expect(check(world)).toEqual([]);
    expect(brokenPromises(world)).toEqual(['gets harder with distance']);
  });

  test('has both kinds of failure and every kind of enhancement', () => {
    expect(new Set(world.rooms.flatMap(({ stakes }) => stakes ?? []))).toEqual(
      new Set(['game', 'enhancement']),
    );
    for (const power of POWERS) expect(world.rooms.some(({ prize }) => prize?.[power])).toBe(true);
  });

  test('has a fight two steps from the start that is worth coming back to', () => {
    expect(oddsAt('Toll Bridge')).toBeLessThan(0.01);
    const west = ['Lost Property', 'Allotments', 'The Bins', 'Orchard', 'Cider Barn', 'Churchyard'];
    expect(oddsAt('Toll Bridge', ...west)).toBeGreaterThan(0.95);
  });

  test('rewards care and punishes haste', () => {
    const phases = (bot) =>
      seeds(10).map((seed) => runAdventure(bot, setUp(adventure, seed)).position.phase);
    expect(new Set(phases(carefulBot))).toEqual(new Set(['victory']));
    expect(new Set(phases(hastyBot))).toEqual(new Set(['defeat']));
  });

  test('gives away no answer', () => {
    expect(
      givenAway(
        world,
        world.rooms.flatMap(({ answer }) => answer ?? []),
      ),
    ).toEqual([]);
  });

  test('is written out and read back unchanged', () => {
    expect(load(writeWorld(world)).content).toEqual(world);
  });
});

describe.each([
  ['small', 12],
  ['medium', 25],
  ['large', 60],
])('11. %s generated worlds', (size, rooms) => {
  const setups = seeds(100).map((seed) => setUp(adventure, seed, { size }));

  test(`are new for each seed, have ${rooms} rooms and pass the audit and the checker`, () => {
    expect(new Set(setups.map(({ content }) => fingerprint(content))).size).toBe(setups.length);
    for (const { content } of setups) {
      expect(content.rooms).toHaveLength(rooms);
      expect(brokenPromises(content)).toEqual([]);
      expect(check(content)).toEqual([]);
    }
  });

  test('are won by a careful bot 70–90% of the time, and by a hasty one under 30%', () => {
    const wins = (bot) =>
      setups.filter((setup) => runAdventure(bot, setup).position.phase === 'victory').length;
    const careful = wins(carefulBot);
    expect(careful).toBeGreaterThanOrEqual(70);
    expect(careful).toBeLessThanOrEqual(90);
    expect(wins(hastyBot)).toBeLessThan(30);
  });

  test('can still be ended after any amount of blundering', () => {
    let losses = 0;
    for (const seed of seeds(12)) {
      const game = wander(start(adventure, { seed, options: { size } }), 150, seed);
      losses += [...replay(game)].flatMap(({ happened }) =>
        happened.filter(({ type }) => type === 'forfeited'),
      ).length;
      expect(isStranded(game.setup.content, game.position)).toBe(false);
      let ending = game;
      while (!outcomeKindOf(ending))
        ending = after(ending, [hastyBot(game.setup.content, ending.position)]);
      expect(storyOf(ending).at(-1)).toMatch(/You win|The adventure is over/);
    }
    expect(losses).toBeGreaterThan(0);
  });

  test('are written out and read back unchanged', () => {
    for (const { content } of setups.slice(0, 3)) {
      const loaded = load(writeWorld(content));
      expect(loaded.warnings).toEqual([]);
      expect(JSON.stringify(loaded.content)).toBe(JSON.stringify(content));
    }
  });
});

test('the generator’s stock gives away no answer', () => {
  expect(
    givenAway(
      stock(),
      stock().puzzles.flatMap(({ answer }) => answer),
    ),
  ).toEqual([]);
});

test('old seeds give the same worlds', async () => {
  const lines = SIZES.flatMap((size) =>
    [...seeds(20), '', 'Keith', '2026-12-25', '地図'].map((seed) => {
      const world = generateWorld(seed, size);
      return [size, JSON.stringify(seed), fingerprint(world), world.title].join('\t');
    }),
  );
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('fixtures/seed-catalogue.tsv');
});

test.each([
  ['is connected', ['@f g']],
  ['has branches', ['@fg']],
  ['has a loop', ['.@fg', ' .']],
  ['has three types of action, each at least twice', ['ccpp', '@fg']],
  ['needs a challenge', ['f@g'], { challenges: 0 }],
  ['can be won', ['@Fg']],
  ['opens for its fights alone', ['@jg']],
  ['repeats nothing', ['@ffg']],
  ['gets harder with distance', ['@Ffg']],
])('the audit notices when "%s" is untrue', (promise, rows, goal = {}) => {
  const rooms = parse(drawn(rows)).rooms.map((room) =>
    room.type === 'goal' ? { challenges: 1, ...room, ...goal } : room,
  );
  expect(brokenPromises({ hero: { health: 30, damage: 5 }, rooms })).toContain(promise);
});
