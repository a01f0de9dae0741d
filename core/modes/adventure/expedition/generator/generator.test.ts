import { meanBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../../../content/fingerprint';
import { setUp } from '../../../../game/game';
import { isWon } from '../../../../game/play-out';
import { folded } from '../../../../game/words';
import { start, viewOf } from '../../../../testing/play';
import { load } from '../../classic/testing/worlds';
import { editions } from '../../content/editions';
import { HABITS, TRAITS } from '../../content/traits';
import { KNACKS } from '../../content/world';
import { writeWorld } from '../../content/write';
import { stock as classicStock } from '../../generator/stock';
import { POWERS } from '../../hero';
import { adventure } from '../../mode';
import { SIZES } from '../../position';
import { check } from '../check';
import { brokenPromises } from '../testing/audit';
import { coachBot, runExpedition } from '../testing/bots';
import { overlapOf } from '../testing/figures';
import { generateExpedition } from './generate';
import { generateOuting } from './outing';
import { SHAPES, stock } from './stock';

const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

describe('the stock', () => {
  const { regions, quests, words, jokers, puzzles } = stock();
  const allWords = [...words.plain, ...words.fine];
  const creatures = [
    ...regions.flatMap((region) => region.creatures),
    ...jokers,
    ...quests.flatMap(({ foes }) => foes),
  ];

  test('has 40 words that differ, every effect, and 8 quests of every shape', () => {
    const effects = allWords.map((word) => JSON.stringify({ ...word, word: '', text: '' }));
    expect(new Set(effects).size).toBe(allWords.length);
    expect(allWords.length).toBeGreaterThanOrEqual(40);
    expect(
      [...POWERS, ...KNACKS].filter((effect) => !allWords.some((word) => word[effect])),
    ).toEqual([]);
    const full = quests.filter(({ shape }) => shape !== 'outing');
    expect(full.length).toBeGreaterThanOrEqual(8);
    expect(new Set(full.map(({ shape }) => shape))).toEqual(new Set(SHAPES));
  });

  test('has creatures with every trait, and a word for every trait', () => {
    for (const trait of TRAITS) {
      expect(
        creatures.filter(({ traits }) => traits.includes(trait)).length,
        trait,
      ).toBeGreaterThan(2);
      const knacks = HABITS.includes(trait) ? ['foils', 'hunts'] : ['charms'];
      expect(
        allWords.some((word) => knacks.some((knack) => word[knack] === trait)),
        trait,
      ).toBe(true);
    }
  });

  test('uses no name twice, and gives away no answer', () => {
    const places = [
      ...regions.flatMap((region) => region.places),
      ...quests.flatMap(({ foes, goals }) => [...foes, ...goals].map(({ place }) => place)),
    ];
    for (const names of [
      places.map(({ name }) => name),
      creatures.map(({ name }) => name),
      allWords.map(({ word }) => word),
    ]) {
      expect(names.map(folded).filter((name, index, all) => all.indexOf(name) !== index)).toEqual(
        [],
      );
    }
    const hidden = ['answer', 'picture', 'rhythm'];
    const text = folded(
      JSON.stringify([stock(), classicStock().puzzles, classicStock().chests], (key, value) =>
        hidden.includes(key) ? undefined : value,
      ),
    );
    const answers = [...puzzles, ...classicStock().puzzles].flatMap(({ answer }) => answer);
    expect(answers.filter((answer) => new RegExp(`\\b${folded(answer)}\\b`).test(text))).toEqual(
      [],
    );
  });
});

describe.each(SIZES)('%s expeditions', (size) => {
  const worlds = seeds(30).map((seed) => generateExpedition(seed, size));

  test('are new for each seed, and pass the audit and the checker', () => {
    expect(new Set(worlds.map(fingerprint)).size).toBe(worlds.length);
    for (const world of worlds) expect([brokenPromises(world), check(world)]).toEqual([[], []]);
  });

  test('are written out and read back unchanged', () => {
    expect(JSON.stringify(load(writeWorld(worlds[0])).content)).toBe(JSON.stringify(worlds[0]));
  });
});

test('two medium expeditions share under a fifth of their rooms and jokes', () => {
  const worlds = seeds(20).map((seed) => generateExpedition(seed, 'medium'));
  const pairs = worlds.flatMap((one, index) =>
    worlds.slice(0, index).map((other) => overlapOf(one, other)),
  );
  for (const part of ['rooms', 'jokes']) {
    expect(meanBy(pairs, (pair) => pair[part])).toBeLessThan(0.2);
  }
  expect(overlapOf(worlds[0], worlds[0])).toEqual({ rooms: 1, jokes: 1, both: 1 });
});

test.each([
  ['is connected', (world) => (world.rooms[5].row = 50)],
  ['can be won before nightfall', (world) => (world.daylight = 4)],
  [
    'can be won before nightfall',
    (world) => world.rooms.forEach(({ creature }) => creature && (creature.damage = 90)),
  ],
  ['needs a challenge', (world) => Object.assign(world.rooms[1], { type: 'goal', challenges: 0 })],
  ['opens without its jokers', (world) => world.rooms.forEach((room) => (room.challenges &&= 11))],
  [
    'offers two words that do something at every prize',
    (world) => delete world.rooms.find(({ or }) => or).or,
  ],
  [
    'has four types of action, each at least twice',
    (world) => (world.rooms.find(({ question }) => question).type = 'path'),
  ],
  ['repeats nothing', (world) => (world.rooms[1].name = world.rooms[2].name)],
])('the audit notices when "%s" is untrue', (promise, spoil) => {
  const world = structuredClone(generateExpedition('0', 'medium'));
  spoil(world);
  expect(brokenPromises(world)).toContain(promise);
});

describe('an outing', () => {
  const own = [{ word: 'Sharpish', damage: 2 }];

  const outing = (seed, danger, hero = {}) =>
    generateOuting({
      seed,
      name: 'Out',
      goal: 'Home',
      danger,
      fierceness: 1,
      hero,
      spareDaylight: 6,
    });

  test('has many shapes, and starts the hero as asked', () => {
    const shapeOf = ({ rooms }) =>
      rooms.map(({ row, column, type }) => `${row} ${column} ${type}`).join();
    expect(new Set(seeds(40).map((seed) => shapeOf(outing(seed, 2)))).size).toBeGreaterThan(15);
    const content = outing('a', 2, { health: 25, wounds: 5, words: own });
    expect(viewOf(start(adventure, { seed: 'a', content }))).toMatchObject({
      sword: ['Sharpish'],
      hero: { health: 20, maxHealth: 25 },
    });
  });

  test('can be won however feeble the hero', () => {
    for (const seed of seeds(40)) {
      expect(
        check(outing(seed, 5, { health: 8, wounds: 7, damage: 1 })).filter(
          ({ warning }) => !warning,
        ),
      ).toEqual([]);
    }
  });

  test('of the least danger is short, and mostly won', () => {
    const games = seeds(10).map((seed) =>
      runExpedition(coachBot, setUp(adventure, seed, {}, outing(seed, 1))),
    );
    expect(games.filter(isWon).length).toBeGreaterThanOrEqual(8);
    expect(Math.max(...games.map(({ moves }) => moves.length))).toBeLessThan(50);
  });
});

test('old seeds give the same expeditions', async () => {
  const line = (kind, seed, world) =>
    [
      kind,
      JSON.stringify(seed),
      fingerprint(editions.playOf(world)),
      fingerprint(world),
      world.title,
    ].join('\t');
  const lines = [...seeds(12), '', 'Keith', 'daily-2026-12-25', '地図'].flatMap((seed) =>
    SIZES.map((size) => line(size, seed, generateExpedition(seed, size))),
  );
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../fixtures/seed-catalogue.tsv');
});
