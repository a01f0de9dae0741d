import { expect, test } from 'vitest';
import { after, offersOf, start, wander } from '../../testing/play';
import { tilesCoach } from './coach';
import { tiles } from './mode';
import { SIZES } from './position';
import {
  gameOn,
  ONE_MOVE_FROM_LOSING,
  ONE_MOVE_FROM_WINNING,
  WINS_AND_LOCKS,
} from './testing/boards';

const advise = (game, effort = 'review') => tilesCoach.advise(game.position, game.setup, effort);
const movesOf = (choices) => choices.map(({ move }) => move);

test.each(SIZES.flatMap((size) => ['hint', 'review', 'autoplay'].map((effort) => [size, effort])))(
  'on size %i, effort %s ranks exactly the moves on offer',
  (size, effort) => {
    const game = wander(start(tiles, { options: { size } }), 12);
    const { standing, choices, certainty } = advise(game, effort);
    const values = choices.map(({ value }) => value);
    expect(movesOf(choices).sort()).toEqual(movesOf(offersOf(game)).sort());
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    expect(standing).toBe(values[0]);
    expect(standing).toBeGreaterThan(0.9);
    expect(standing).toBeLessThan(1);
    expect(certainty).toBe('estimate');
  },
);

test('the figures say how far each move is behind the best', () => {
  const { summary, choices } = advise(gameOn('1024 512 128 64 / 4 8 8 4 / 4 2 2 2 / . 2 4 .'));
  expect(summary).toMatchInlineSnapshot(
    `"Slide up. Looking up to 5 moves ahead, the board's health is 95.16 out of 100."`,
  );
  expect(choices.map(({ label, figure }) => `${label}: ${figure}`)).toMatchInlineSnapshot(`
    [
      "Up: health 95.16",
      "Right: health 95.06, 0.10 behind",
      "Left: health 94.59, 0.57 behind",
      "Down: health 73.91, 21.25 behind",
    ]
  `);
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
    expect(choices[0]).toMatchObject({ value: standing, figure: 'makes 2048' });
    expect(after(game, [choices[0].move]).position.board).toContain(2048);
  }
});

test('keeping going neither costs anything nor counts as luck', () => {
  const won = after(gameOn(ONE_MOVE_FROM_WINNING), 'l');
  const { standing, choices } = advise(won);
  expect(choices).toMatchObject([{ move: 'k', value: standing }]);
  expect(advise(after(won, 'k')).standing).toBe(standing);
});

test('a move that is sure to lock the board is worth nothing, and says so', () => {
  const { choices } = advise(gameOn(ONE_MOVE_FROM_LOSING));
  expect(choices.at(-1)).toMatchObject({ move: 'l', value: 0, figure: 'sure to lock' });
  expect(choices[0].value).toBeGreaterThan(0);
});

test('a board that nothing can save is said to be lost for certain', () => {
  expect(advise(gameOn('8 16 32 / 64 128 256 / 512 1024 .'))).toMatchObject({
    certainty: 'exact',
    standing: 0,
    summary: 'Whatever you do, the board will soon lock.',
  });
});

test.each([
  [ONE_MOVE_FROM_LOSING, 'lost'],
  [WINS_AND_LOCKS, 'wonAndOver'],
])('a finished game has no health and no choices: %s', (rows, phase) => {
  const game = after(gameOn(rows), 'l');
  expect(game.position.phase).toBe(phase);
  expect(advise(game)).toMatchObject({ certainty: 'exact', standing: 0, choices: [] });
});

test('a tidy board stays healthy with the largest tiles, and pulling them out costs dearly', () => {
  const rows = '131072 65536 32768 16384 / 64 32 16 8 / 2 4 2 . / . . . .';
  const { standing, choices } = advise(gameOn(rows, { phase: 'playingOn' }));
  expect(standing).toBeGreaterThan(0.7);
  expect(choices.at(-1).move).toBe('d');
  expect(choices.at(-1).value).toBeLessThan(standing - 0.05);
});

test('following the coach wins, with luck that averages out', () => {
  let game = start(tiles);
  const luck = [];
  let advice = advise(game, 'autoplay');
  while (game.position.phase === 'playing') {
    const [played] = advice.choices;
    game = after(game, [played.move]);
    advice = advise(game, 'autoplay');
    luck.push(advice.standing - played.value);
  }
  expect(game.position.phase).toBe('won');
  expect(Math.abs(luck.reduce((sum, each) => sum + each) / luck.length)).toBeLessThan(0.001);
});
