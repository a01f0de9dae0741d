import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { offersOf } from '../../../../game/situation';
import { after, start, wander } from '../../../../testing/play';
import { freeCells } from '../../board';
import { tiles } from '../../mode';
import { SIZES } from '../../position';
import {
  gameOn,
  ONE_MOVE_FROM_LOSING,
  ONE_MOVE_FROM_WINNING,
  WINS_AND_LOCKS,
} from '../../testing/boards';
import { tilesCoach } from './coach';

const EFFORTS = ['hint', 'review', 'autoplay'];
const advise = (game, effort = 'review') => tilesCoach.advise(game.position, game.setup, effort);
const movesOf = (choices) => choices.map(({ move }) => move);

test.each(SIZES.flatMap((size) => EFFORTS.map((effort) => [size, effort])))(
  'on size %i, effort %s ranks exactly the moves on offer',
  (size, effort) => {
    const game = wander(start(tiles, { options: { size } }), 12);
    const { standing, choices, certainty } = advise(game, effort);
    const values = choices.map(({ value }) => value);
    expect(movesOf(choices).sort()).toEqual(movesOf(offersOf(game)).sort());
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(standing).toBe(size > 4 ? freeCells(game.position.board).length / size ** 2 : values[0]);
    expect(standing).toBeGreaterThan(0.05);
    expect(standing).toBeLessThan(1);
    expect(certainty).toBe('estimate');
  },
);

test('the figures are chances of the goal', () => {
  const { summary, choices } = advise(gameOn('1024 512 128 64 / 4 8 8 4 / 4 2 2 2 / . 2 4 .'));
  expect(summary).toMatchInlineSnapshot(
    `"Slide up. From there a steady player makes 2048 in 86.3% of games."`,
  );
  expect(choices.map(({ label, figure }) => `${label}: ${figure}`)).toMatchInlineSnapshot(`
    [
      "Up: 86.3% to make 2048",
      "Left: 86.2% to make 2048",
      "Right: 86.1% to make 2048",
      "Down: 36.1% to make 2048",
    ]
  `);
});

test.each([
  ['2 . . / . . . / . . 2', '512'],
  ['1024 2 . . / . . . . / . . . . / . . . .', '2048'],
  ['2048 2 . . / . . . . / . . . . / . . . .', '4096'],
])('on %s the goal is %s', (rows, goal) => {
  const advice = advise(gameOn(rows, { phase: 'playingOn' }));
  expect(advice.goal).toBe(goal);
  expect(advice.choices[0].figure).toContain(`% to make ${goal}`);
});

test('no move is shown above the best, at any effort, and a hint shows a review’s figure for it', () => {
  const advices = range(20, 81, 10).map((moves) =>
    EFFORTS.map((effort) => advise(wander(start(tiles), moves), effort).choices),
  );
  for (const choices of advices.flat()) {
    expect(choices[0].value).toBe(Math.max(...choices.map(({ value }) => value)));
  }
  const agreed = advices.filter(([hint, review]) => hint[0].move === review[0].move);
  expect(agreed.length).toBeGreaterThan(3);
  expect(agreed.map(([hint]) => hint[0])).toEqual(agreed.map(([, review]) => review[0]));
});

test('the coach never looks at the dice', () => {
  const game = wander(start(tiles), 30);
  const position = Object.defineProperty({ ...game.position }, 'random', {
    get: () => expect.fail('The coach read the generator.'),
  });
  expect(advise({ ...game, position })).toEqual(advise(game));
});

test('a win on offer comes first and costs nothing, even if it locks the board', () => {
  for (const rows of [ONE_MOVE_FROM_WINNING, WINS_AND_LOCKS]) {
    const game = gameOn(rows);
    const { standing, choices } = advise(game);
    expect(choices[0]).toMatchObject({ value: 1, figure: 'makes 2048' });
    expect(standing).toBe(1);
    expect(after(game, [choices[0].move]).position.board).toContain(2048);
  }
});

test('the figure reaches the top at 2048, and starts again for 4096', () => {
  const game = after(gameOn(ONE_MOVE_FROM_WINNING), 'lk');
  const advice = [
    gameOn(ONE_MOVE_FROM_WINNING),
    after(gameOn(ONE_MOVE_FROM_WINNING), 'l'),
    game,
  ].map((each) => advise(each));
  expect(advice).toMatchObject([
    { goal: '2048', standing: 1 },
    { goal: '2048', standing: 1, choices: [{ move: 'k', value: 1 }] },
    { goal: '4096' },
  ]);
  expect(advice[2].standing).toBeLessThan(0.6);
});

test('once a 3×3 board holds 512, the goal stays made, to the end', () => {
  const game = gameOn('512 4 2 / 16 8 . / 2 . .');
  const { standing, choices } = advise(game);
  expect([standing, ...choices.map(({ value }) => value)]).toEqual([1, 1, 1]);
  expect(advise(wander(game, 500))).toMatchObject({ standing: 1, goal: '512', choices: [] });
});

test('a move that is sure to lock the board is worth nothing, and says so', () => {
  const { choices } = advise(gameOn(ONE_MOVE_FROM_LOSING));
  expect(choices.at(-1)).toMatchObject({ move: 'l', value: 0, figure: 'sure to lock' });
  expect(choices[0].value).toBeGreaterThan(0);
});

test('a board that nothing can save is said to be lost for certain', () => {
  expect(advise(gameOn('8 16 32 / 64 128 256 / 16 32 .'))).toMatchObject({
    certainty: 'exact',
    standing: 0,
    summary: 'Whatever you do, the board will soon lock.',
  });
});

test.each([
  [ONE_MOVE_FROM_LOSING, 'lost'],
  [WINS_AND_LOCKS, 'wonAndOver'],
])('a finished game has no chance and no choices: %s', (rows, phase) => {
  const game = after(gameOn(rows), 'l');
  expect(game.position.phase).toBe(phase);
  expect(advise(game)).toMatchObject({ certainty: 'exact', standing: 0, choices: [] });
});

test('the largest tiles are still kept in their corner', () => {
  const rows = '131072 65536 32768 16384 / 64 32 16 8 / 2 4 2 . / . . . .';
  const { choices, goal } = advise(gameOn(rows, { phase: 'playingOn' }));
  expect(goal).toBe('262144');
  expect(choices[0].move).not.toBe('d');
  expect(choices.filter(({ value }) => !(value > 0 && value < 1))).toEqual([]);
});

test('following the coach wins', () => {
  let game = start(tiles);
  while (game.position.phase === 'playing') {
    game = after(game, [advise(game, 'autoplay').choices[0].move]);
  }
  expect(game.position.phase).toBe('won');
});
