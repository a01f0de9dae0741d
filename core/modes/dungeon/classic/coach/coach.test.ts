import { expect, test } from 'vitest';
import { seedRandom } from '../../../../game/random';
import { after, afterTyping, start } from '../../../../testing/play';
import { builtInCampaign } from '../../content/format';
import { dungeon } from '../../mode';
import { runBot } from '../../testing/bots';
import { duel, FIREPOT, TONIC } from '../../testing/campaigns';
import { dungeonCoach } from './coach';
import { exactChances } from './exact';
import { rehearse } from './rehearse';

const ORC = { hp: 10, ap: 2, dp: 2 };
const advise = ({ position, setup }) => dungeonCoach.advise(position, setup, 'hint');

/** Plays fights by the real rules, and expects their share of wins within four standard errors. */
function expectWinRate({ position, setup }, fights, chance, pickMove) {
  let wins = 0;
  for (let fight = 0; fight < fights; fight++) {
    if (rehearse(position, setup.content, String(fight), pickMove).won) wins++;
  }
  const error = Math.sqrt((chance * (1 - chance)) / fights);
  expect(Math.abs(wins / fights - chance)).toBeLessThan(4 * error);
}

function bestPlay({ setup }) {
  const known = new Map();
  return (position) => {
    const { hero, fight } = position;
    const key = [
      hero.hp,
      fight.hp,
      fight.step,
      fight.guard,
      ...hero.pack.map(({ id, count }) => id + count),
    ].join();
    if (!known.has(key)) known.set(key, advise({ position, setup }).choices[0].move);
    return known.get(key);
  };
}

test.each([
  [{ hp: 12, ap: 2, dp: 2 }, 0.9451, 0.9035],
  [{ hp: 8, ap: 1, dp: 1 }, 0.362, 0.2208],
])('a hero of %j beats the orc %f of the time, and %f by attacking', (hero, best, attacking) => {
  const game = duel(ORC, { hero });
  expect(advise(game).certainty).toBe('exact');
  expect(advise(game).standing).toBeCloseTo(best, 4);
  expectWinRate(game, 10_000, attacking, () => 'attack');
});

test('100,000 fights with the campaign’s orc bear the coach out', () => {
  const game = afterTyping(start(dungeon), '2', '2');
  expect(advise(game).choices[0].figure).toBe('94.5% to win');
  expectWinRate(game, 100_000, advise(game).standing, bestPlay(game));
});

test('so do fights with items, and every trick that a monster has', () => {
  const wounded = { hp: 7, pattern: ['flurry', 'drain', 'defend', 'smash'] };
  const pattern = ['either', 'curse', 'steal', 'drain', 'wait'];
  const foe = { hp: 22, ap: 3, dp: 2, spikes: 2, pattern, wounded };
  const game = duel(foe, { hero: { hp: 11 }, items: [TONIC, TONIC, FIREPOT] });
  const { certainty, standing } = advise(game);
  expect(certainty).toBe('exact');
  expect(standing).toBeGreaterThan(advise(duel(foe, { hero: { hp: 11 } })).standing + 0.1);
  expectWinRate(game, 10_000, standing, bestPlay(game));
});

test('against most of the campaign’s monsters, Defend is sometimes clearly right', () => {
  const rooms = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    for (const position of runBot('reckless', String(seed)).positions) {
      if (position.phase !== 'fighting') continue;
      const bare = { ...position, hero: { ...position.hero, pack: [] } };
      const chances = exactChances(bare, builtInCampaign());
      if (chances.get('defend') > chances.get('attack') + 0.02) rooms.add(position.room);
    }
  }
  expect(rooms.size).toBeGreaterThanOrEqual(6);
});

test('the coach knows nothing of the coming rolls, nor of what lies behind a door', () => {
  for (const game of [
    duel(ORC),
    duel({ ...ORC, hp: 999 }, { hero: { hp: 999 }, items: [TONIC] }),
  ]) {
    const position = { ...game.position, random: seedRandom('other dice') };
    expect(advise({ ...game, position })).toEqual(advise(game));
  }
  const { standing, choices } = advise(start(dungeon));
  expect([standing, choices]).toEqual([undefined, []]);
});

test('a fight too large to solve gets an estimate that says so', () => {
  const advice = advise(
    duel({ ...ORC, hp: 900, pattern: ['attack', 'wait'] }, { hero: { hp: 999 } }),
  );
  expect(advice).toMatchObject({ certainty: 'estimate', standing: 1 });
  expect(advice.choices[0].figure).toBe('about 100% to win');
});

test('a sure win keeps its items, and a finished game has its standing', () => {
  const game = duel({ hp: 1, ap: 9, dp: 0 }, { items: [FIREPOT] });
  expect(advise(game).choices.map(({ move }) => move)).toEqual(['attack', 'use firepot', 'defend']);
  expect(advise(after(game, ['attack']))).toMatchObject({ standing: 1, choices: [] });
});
