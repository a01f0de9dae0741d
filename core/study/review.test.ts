import { describe, expect, test } from 'vitest';
import { modes } from '../modes/registry';
import { troll } from '../modes/troll/mode';
import { coachOf } from '../testing/coaches';
import { after, findSeed, NOON, outcomeKindOf, start, wander } from '../testing/play';
import { releasedSaves } from '../testing/saved-games';
import { play, undo } from '../game/game';
import { seedRandom } from '../game/random';
import { openSave } from '../game/saves/restore';
import { isReviewOf, reviewGame, summariseReview } from './review';
import { gradeOf } from './grades';
import { reviewSchema } from './schema';
import { offersOf } from '../game/situation';

function review(game) {
  return reviewGame(game, coachOf(game));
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
    'The coach finds no better move than those you played. Luck decided it: at the end, the rolls cost you far more than your moves did.',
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
  expect(mistakes[0].cost).toBeCloseTo(5 / 6, 10);
  expect(mistakes[0]).toMatchObject({
    where: 'Move 3',
    grade: 'blunder',
    goodMoves: ['y'],
    isClear: true,
    reason:
      'You ran from a troll with 1 health left. Only a miss could stop you: attacking wins 83.3% of the time, and running never does.',
  });
});

test('a game of 2048 lost by random moves is not put down to luck', () => {
  const tiles = modes.find(({ id }) => id === '2048');
  for (const seed of ['a', 'b', 'c']) {
    const { verdict, mistakes, certainty } = review(wander(start(tiles, { seed }), 1000));
    expect(verdict).toMatch(/^Move \d+ cost the most\.$/);
    expect(certainty).toBe('estimate');
    const costs = mistakes.map(({ cost }) => cost);
    expect(costs).toEqual(costs.toSorted((one, other) => other - one));
    expect(Math.min(...costs)).toBeGreaterThanOrEqual(0.05);
  }
});

test('running from a troll that cannot hurt you gives up a sure win', () => {
  const safe = start(troll, { options: { rules: 'safe' } });
  expect(review(after(safe, 'n')).mistakes[0].reason).toContain('attacking was sure to win');
});

test('costs of 5, 10 and 15 points are an inaccuracy, a mistake and a blunder', () => {
  expect([0.049, 0.05, 0.099, 0.1, 0.149, 0.15, 1].map(gradeOf)).toEqual([
    undefined,
    'inaccuracy',
    'inaccuracy',
    'mistake',
    'mistake',
    'blunder',
    'blunder',
  ]);
});

test('accuracy measures the moves, and luck the rolls', () => {
  for (const kind of ['won', 'lost']) {
    const game = fight(findSeed((seed) => outcomeKindOf(fight(seed)) === kind));
    const { accuracy, decisions, cost, luck, swings } = review(game);
    expect([accuracy, decisions, cost]).toEqual([100, game.cursor, 0]);
    expect(luck).toBeCloseTo(Number(kind === 'won') - 0.5091, 4);
    expect(Math.sign(swings.at(-1).luck)).toBe(Math.sign(luck));
  }
  expect(review(after(start(troll), 'n'))).toMatchObject({ accuracy: 0, luck: 0 });
});

describe('from given judgements', () => {
  const mute = {
    measure: 'Test',
    habits: {},
    explain: () => ({ reason: 'It was worse.', hint: 'Look.' }),
  };
  const judgement = (at, values, played, more = {}) => {
    const choices = values.map((value, index) => ({
      move: `${index}`,
      label: '',
      figure: '',
      value,
    }));
    return { at, standing: values[0], choices, played: choices[played], ...more };
  };

  test('without dice, a move that was underrated is cleared by what followed from it', () => {
    const game = wander(start(modes.find(({ id }) => id === 'raid')), 3);
    const judgements = [
      judgement(0, [0.8, 0.3], 1),
      judgement(1, [0.8, 0.5], 1),
      judgement(2, [0.5], 0),
    ];
    expect(summariseReview(game, mute, judgements).mistakes.map(({ at }) => at)).toEqual([1]);
  });

  test('forced moves and lost positions do not pad the accuracy', () => {
    const judgements = [
      judgement(0, [0.5, 0.45, 0.4], 1),
      judgement(1, [0.4], 0),
      judgement(2, [0, 0], 1),
    ];
    expect(summariseReview(start(troll), mute, judgements)).toMatchObject({
      accuracy: 50,
      decisions: 1,
      mistakes: [{ grade: 'inaccuracy', isClear: false }],
    });
  });

  test('a move nearly as good as the best is accepted, and a new goal is not bad luck', () => {
    const judgements = [
      judgement(0, [0.9, 0.88, 0.87, 0.5], 3),
      judgement(1, [0.1], 0, { goal: 'next' }),
    ];
    const { mistakes, luck } = summariseReview(start(troll), mute, judgements);
    expect([mistakes[0].goodMoves, luck]).toEqual([['0', '1'], 0]);
  });

  test('small losses are not called the best play', () => {
    const { verdict } = summariseReview(start(troll), mute, [judgement(0, [0.9, 0.88], 1)]);
    expect(verdict).toContain('a little better');
  });
});

const released = (name) =>
  openSave(releasedSaves().find((file) => file.name === `v1/${name}.emberhall`).text, modes);

test('a gamble that had a sure way round it is not put down to luck', async () => {
  const { verdict, mistakes } = review(await released('dungeon-lost'));
  expect(mistakes[0]).toMatchObject({ played: { figure: '66.7% to win' }, best: { value: 1 } });
  expect(verdict).toBe('Move 32 (Unclaimed Luggage, round 3) cost the most.');
});

test('a careful adventure is not called lucky, nor blamed for its chests and sure fights', async () => {
  const { verdict, mistakes } = review(await released('adventure-won'));
  expect(mistakes).toEqual([]);
  expect(verdict).not.toContain('Luck');
});

describe.each(modes.map((mode) => [mode.title, mode]))('the %s coach', (_title, mode) => {
  const coach = coachOf(start(mode));
  const games = [0, 1, 4, 9, 25].map((count) => wander(start(mode), count, `walk ${count}`));

  test('advises only legal moves, on a scale from 0 to 1', () => {
    for (const game of games) {
      const { summary, choices } = coach.advise(game.position, game.setup, 'review');
      expect(summary).not.toBe('');
      expect(choices.filter(({ move }) => !play(game, move, NOON))).toEqual([]);
      expect(choices.filter(({ value }) => !(value >= 0 && value <= 1))).toEqual([]);
    }
  });

  test('gives a review that can be kept, and that knows its game', () => {
    const game = games.at(-1);
    const kept = JSON.parse(JSON.stringify(review(game)));
    expect(reviewSchema.parse(kept)).toEqual(kept);
    expect([game, undo(game, NOON)].map((each) => isReviewOf(kept, each))).toEqual([true, false]);
  });

  // The quest has no dice of its own, and in a stop asks that game's coach.
  test.runIf(!mode.seedless && mode.id !== 'quest')('cannot see the coming rolls', () => {
    for (const { position, setup } of games) {
      expect(position).toHaveProperty('random');
      const otherFuture = { ...position, random: seedRandom('another future') };
      expect(coach.advise(otherFuture, { ...setup, seed: 'other' }, 'review')).toEqual(
        coach.advise(position, setup, 'review'),
      );
    }
  });
});
