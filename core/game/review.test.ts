import { describe, expect, test } from 'vitest';
import { coaches } from '../modes/coaches';
import { modes } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { after, findSeed, NOON, offersOf, outcomeKindOf, start, wander } from '../testing/play';
import { releasedSaves } from '../testing/saved-games';
import { play } from './game';
import { readSaveFile } from './import';
import { seedRandom } from './random';
import { judgeMoves, summariseReview } from './review';

function review(game) {
  const coach = coaches[game.mode.id];
  return summariseReview(game, coach, [...judgeMoves(game, coach)]);
}

function fight(seed, mostBlows = Infinity) {
  let game = start(troll, { seed });
  while (offersOf(game).length > 0 && game.cursor < mostBlows) game = after(game, 'y');
  return game;
}

test('a fight lost to a miss is put down to luck', () => {
  const { verdict, mistakes, standings, certainty } = review(
    fight(findSeed((seed) => outcomeKindOf(fight(seed)) === 'lost')),
  );
  expect(verdict).toBe(
    'The coach finds no better move than those you played. Luck decided it: the rolls cost you far more than your moves did.',
  );
  expect([mistakes, certainty, standings.at(-1)[1]]).toEqual([[], 'exact', 0]);
  expect(standings[0][1]).toBeCloseTo(0.5091, 4);
});

test('running from a troll on 1 health costs five chances in six, and luck is not blamed', () => {
  const almost = fight(
    findSeed((seed) => fight(seed, 2).position.trollHealth === 1),
    2,
  );
  const { verdict, mistakes } = review(after(almost, 'n'));
  expect(verdict).toBe('Move 3 cost the most.');
  expect(mistakes).toMatchObject([{ at: 2, played: { label: 'Run' }, best: { label: 'Attack' } }]);
  expect(mistakes[0].cost).toBeCloseTo(5 / 6, 12);
});

test('a game of 2048 lost by random moves is not put down to luck', () => {
  const tiles = modes.find(({ id }) => id === '2048');
  for (const seed of ['a', 'b', 'c']) {
    const { verdict, mistakes, certainty } = review(wander(start(tiles, { seed }), 1000));
    expect(verdict).toMatch(/^Move \d+ cost the most\.$/);
    expect(certainty).toBe('estimate');
    const costs = mistakes.map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((one, other) => other - one));
    expect(costs).toHaveLength(5);
  }
});

test('without dice, a move that was underrated is cleared by what followed from it', () => {
  const raid = modes.find(({ id }) => id === 'raid');
  const judgement = (at, standing, value) => ({
    at,
    standing,
    best: { value: standing },
    played: { value },
  });
  const judgements = [judgement(0, 0.8, 0.3), judgement(1, 0.8, 0.5), judgement(2, 0.5, 0.5)];
  const { mistakes } = summariseReview(start(raid), coaches.raid, judgements);
  expect(mistakes.map(({ at }) => at)).toEqual([1]);
});

const released = (name) =>
  readSaveFile(
    releasedSaves().find((file) => file.name === `v1/${name}.emberhall`),
    modes,
  ).content;

test('a gamble that had a sure way round it is not put down to luck', () => {
  const { verdict, mistakes } = review(released('dungeon-lost'));
  expect(mistakes[0]).toMatchObject({ played: { figure: '66.7% to win' }, best: { value: 1 } });
  expect(verdict).toBe('Move 32 cost the most.');
});

test('a careful adventure is not called lucky, nor blamed for its chests and sure fights', () => {
  const { verdict, mistakes } = review(released('adventure-won'));
  expect(mistakes).toEqual([]);
  expect(verdict).not.toContain('Luck');
});

describe.each(modes.map((mode) => [mode.title, mode]))('the %s coach', (_title, mode) => {
  const coach = coaches[mode.id];
  const games = [0, 1, 4, 9, 25].map((count) => wander(start(mode), count, `walk ${count}`));

  test('advises only legal moves, on a scale from 0 to 1', () => {
    for (const game of games) {
      const { summary, choices } = coach.advise(game.position, game.setup, 'review');
      expect(summary).not.toBe('');
      expect(choices.filter(({ move }) => !play(game, move, NOON))).toEqual([]);
      expect(choices.filter(({ value }) => !(value >= 0 && value <= 1))).toEqual([]);
    }
  });

  test.runIf(!mode.seedless)('cannot see the coming rolls', () => {
    for (const { position, setup } of games) {
      expect(position).toHaveProperty('random');
      const otherFuture = { ...position, random: seedRandom('another future') };
      expect(coach.advise(otherFuture, { ...setup, seed: 'other' }, 'review')).toEqual(
        coach.advise(position, setup, 'review'),
      );
    }
  });
});
