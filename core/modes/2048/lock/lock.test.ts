import { describe, expect, test } from 'vitest';
import { setUp } from '../../../game/game';
import { isWon, playOut } from '../../../game/play-out';
import { seedRandom, takeDice } from '../../../game/random';
import { offersOf } from '../../../game/situation';
import { following } from '../../../testing/bots';
import { unreachedStates } from '../../../testing/chart-coverage';
import { describeMode } from '../../../testing/mode-properties';
import { after, legalMoves, outcomeKindOf, start } from '../../../testing/play';
import { DIRECTIONS, slide } from '../board';
import { tiles } from '../mode';
import { boardOf, lockOn, ONE_MOVE_FROM_LOSING } from '../testing/boards';
import { lockCoach } from './coach/coach';
import { lockSchema } from './content';
import { ranksOf, slideInto } from './lines';

describeMode('A lock', tiles, { lock: 2 }, 6);

const TWO_SLIDES_AWAY = '32 16 16 . / . . . . / . . . . / . . . 2';
const adviceOn = ({ position, setup }) => lockCoach.advise(position, setup, 'hint');

test('it opens when the tile is made, even by the last slide', () => {
  const game = after(lockOn(TWO_SLIDES_AWAY, 64, 2), 'll');
  expect([outcomeKindOf(game), offersOf(game)]).toEqual(['won', []]);
  expect(game.result.unassisted.label).toBe('0 slides to spare');
});

test('it jams when the slides run out, or the board locks', () => {
  for (const game of [lockOn(TWO_SLIDES_AWAY, 64, 1), lockOn(ONE_MOVE_FROM_LOSING, 256, 9)]) {
    const jammed = after(game, 'l');
    expect([outcomeKindOf(jammed), offersOf(jammed)]).toEqual(['lost', []]);
  }
});

test('a lock that is already open, or cannot move, is refused', () => {
  const faultOf = (rows) =>
    lockSchema.safeParse({ board: boardOf(rows), goal: 32, slides: 5 }).error.issues[0].message;
  expect(faultOf(TWO_SLIDES_AWAY)).toBe('the board already holds the goal');
  expect(faultOf('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2')).toBe('nothing on the board can slide');
});

test('the quick slide is the game’s own', () => {
  const dice = takeDice(seedRandom('slides'));
  const to = new Uint8Array(16);
  for (let count = 0; count < 200; count++) {
    const board = Array.from({ length: 16 }, () => dice.pick([0, 2, 2, 4, 8, 1024]));
    const direction = dice.pick(DIRECTIONS);
    const slid = slide(board, direction);
    expect([slideInto(to, ranksOf(board), direction), to]).toEqual([
      slid.moved,
      ranksOf(slid.board),
    ]);
  }
});

describeMode('A lock puzzle', tiles, { puzzle: 1000 }, 4);

describe('the generator', () => {
  /** By the game's own chart, and not by the solver that made the par. */
  const opensWithin = (game, slides) =>
    outcomeKindOf(game) === 'won' ||
    (slides > 0 && legalMoves(game).some((move) => opensWithin(after(game, [move]), slides - 1)));

  test.each([1, 2, 3])('at danger %i, par opens it and one slide fewer cannot', (danger) => {
    const game = start(tiles, { seed: '1', options: { lock: danger } });
    const { par } = game.setup.content;
    expect([opensWithin(game, par), opensWithin(game, par - 1)]).toEqual([true, false]);
  });

  test.each([600, 1500, 2400])(
    'a puzzle at %i is near that rating, and the coach solves it',
    (puzzle) => {
      const setup = setUp(tiles, '1', { puzzle });
      expect(Math.abs(setup.content.puzzle.rating - puzzle)).toBeLessThan(200);
      expect(isWon(playOut(tiles, setup, following(lockCoach)))).toBe(true);
    },
  );

  test('a tile falls where it was shown, unless its square is taken', () => {
    const lockWith = (cell) =>
      start(tiles, {
        content: {
          board: boardOf(TWO_SLIDES_AWAY),
          goal: 64,
          slides: 3,
          drops: [{ cell, value: 8 }],
        },
      });
    expect(after(lockWith(5), 'l').position.board[5]).toBe(8);
    expect(after(lockWith(0), 'l').position.board).not.toContain(8);
  });
});

describe('the coach', () => {
  const chancesOf = (game) =>
    Object.fromEntries(adviceOn(game).choices.map(({ label, value }) => [label, value]));

  test('does not see the dice', () => {
    const game = start(tiles, { options: { lock: 3 } });
    const reseeded = start(tiles, { ...game.setup, seed: 'other' });
    expect(adviceOn(reseeded)).toEqual(adviceOn(game));
  });

  test('counts the last slides exactly', () => {
    expect(chancesOf(lockOn('8 4 4 . / . . . . / . . . . / . . . .', 16, 2))).toEqual({
      Left: 1,
      Right: 1,
      Down: 0,
    });
    // After Left the 8s share a column, and 2 of the 14 free cells lie between them.
    const apart = chancesOf(lockOn('. 8 . . / . . . . / . . . . / . . 8 .', 16, 2));
    expect(apart.Left).toBeCloseTo(12 / 14, 10);
  });

  test('says how many slides the slower way takes', () => {
    const game = lockOn('. 2 8 4 / 2 64 256 8 / 16 4 64 4 / 2 128 4 2', 512, 7);
    const [best, ...others] = adviceOn(game).choices;
    const { reason } = lockCoach.explain(game, {
      best,
      played: others.find(({ label }) => label === 'Left'),
    });
    const [slower, faster, left] = reason.match(/\d+/g).map(Number);
    expect(reason).toMatch(/^This is the slower way/);
    // Most trials open the lock after the better slide, and most do not after the other.
    expect([faster <= left, slower <= left]).toEqual([true, false]);
  });

  test.each([
    [
      TWO_SLIDES_AWAY,
      64,
      2,
      'After Down, 64 is at least 2 slides away, and you have 1 left. After Left it may be only 1.',
    ],
    ['32 32 . . / . . . . / . . . . / 2 . . .', 64, 1, 'Left makes 64 at once, and Down does not.'],
  ])('says why a slide on %s was worse', (rows, goal, slides, reason) => {
    const game = lockOn(rows, goal, slides);
    const { choices } = adviceOn(game);
    const played = choices.find(({ label }) => label === 'Down');
    expect(lockCoach.explain(game, { played, best: choices[0] }).reason).toBe(reason);
  });
});

test('play reaches every state of the chart', () => {
  const lock = lockOn('8 8 . . / . . . . / . . . . / . . . .', 16, 1);
  expect(unreachedStates([after(lock, 'l'), after(lock, 'd')])).toEqual([]);
});
