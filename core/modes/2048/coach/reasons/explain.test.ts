import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewGame } from '../../../../study/review';
import { start, wander } from '../../../../testing/play';
import { canSlide, DIRECTIONS, freeCells, isStuck, slide } from '../../board';
import { tilesCoach } from '../../classic/coach/coach';
import { SLIDES } from '../../commands';
import { tiles } from '../../mode';
import { boardOf, ONE_MOVE_FROM_LOSING, ONE_MOVE_FROM_WINNING } from '../../testing/boards';
import { explain } from './explain';

const explained = (board, played, best) =>
  explain(board, {
    played: { ...SLIDES[played], value: 0.4 },
    best: { ...SLIDES[best], value: 0.5 },
  });

// The rules, read afresh for 4×4 boards, so that no claim is checked by the code that made it.
const slides = (board) => DIRECTIONS.map((way) => slide(board, way)).filter(({ moved }) => moved);
const made = ({ board, merged }) => merged.map((cell) => board[cell]);
const canMake = (board, tile) => slides(board).some((next) => made(next).includes(tile));
const isAt = (cells) => (board, tile) => cells.some((cell) => board[cell] === tile);
const inCorner = isAt([0, 3, 12, 15]);
const inMiddle = isAt([5, 6, 9, 10]);
const merges = (board) => Math.max(...slides(board).map(({ merged }) => merged.length));
const touch = (board, tile, other) => {
  const a = board.indexOf(tile);
  const b = board.indexOf(other);
  return Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2)) === 1;
};
const hasRun = (board, [a, b, c]) =>
  board.some((tile, cell) =>
    (cell % 4 === 0 || cell % 4 === 3 ? [4, -4] : [1, -1, 4, -4]).some(
      (step) => tile === b && board[cell - step] === a && board[cell + step] === c,
    ),
  );
const odds = (board, chanceOf) =>
  freeCells(board)
    .map((cell) => 0.9 * chanceOf(board.with(cell, 2)) + 0.1 * chanceOf(board.with(cell, 4)))
    .reduce((sum, each, _, all) => sum + each / all.length, 0);
const locks = (board, moves) =>
  freeCells(board).length > moves + 1
    ? 0
    : odds(board, (next) => {
        if (isStuck(next) || moves === 0) return Number(isStuck(next));
        return Math.min(...slides(next).map((reply) => locks(reply.board, moves - 1)));
      });
const isAbout = (words, chance) => {
  if (words === 'it need not') return chance === 0;
  if (words.includes('every time')) return chance > 0.999_999;
  return chance > 0 && Math.abs(100 * chance - Number(/\d+/.exec(words))) <= 1;
};

/** Each kind of reason: its words, and what they claim of the boards before and after each slide. */
const CLAIMS = [
  [
    /^\w+ makes (\d+) at once/,
    ({ played, best }, goal) => best.includes(+goal) && !played.includes(+goal),
  ],
  [/locks the board, whichever/, ({ played }) => locks(played, 0) === 1],
  [/locks the board nine times in ten/, ({ played }) => locks(played, 0) === 0.9],
  [/locks the board one time in ten/, ({ played }) => locks(played, 0) === 0.1],
  [
    /locks (?:by your next move|within (\d) more moves) (.+), however well you play\. After \w+ (.+)\./,
    ({ played, best }, moves = 1, often, instead) =>
      isAbout(often, locks(played, +moves)) && isAbout(instead, locks(best, +moves)),
  ],
  [
    /^This pulls (?:your|a) (\d+) out of its corner/,
    ({ before, played, best }, tile) =>
      inCorner(before, +tile) && !inCorner(played, +tile) && inCorner(best, +tile),
  ],
  [
    /puts (?:your|a) (\d+) in a corner/,
    ({ before, played, best }, tile) =>
      !inCorner(before, +tile) && !inCorner(played, +tile) && inCorner(best, +tile),
  ],
  [
    /has to pull your (\d+) out of its corner (.+)\./,
    ({ played }, tile, often) =>
      inCorner(played, +tile) &&
      isAbout(
        often,
        odds(
          played,
          (next) => !isStuck(next) && slides(next).every(({ board }) => !inCorner(board, +tile)),
        ),
      ),
  ],
  [
    /leaves your (\d+) in the middle/,
    ({ before, played, best }, tile) =>
      inMiddle(before, +tile) && inMiddle(played, +tile) && !inMiddle(best, +tile),
  ],
  [
    /pulls your (\d+) off the edge/,
    ({ before, played, best }, tile) =>
      !inMiddle(before, +tile) && inMiddle(played, +tile) && !inMiddle(best, +tile),
  ],
  [
    /parts your (\d+) from the (\d+)/,
    ({ before, played, best }, a, b) =>
      touch(before, +a, +b) && !touch(played, +a, +b) && touch(best, +a, +b),
  ],
  [
    /brings your (\d+) next to the (\d+)/,
    ({ before, played, best }, a, b) =>
      !touch(before, +a, +b) && !touch(played, +a, +b) && touch(best, +a, +b),
  ],
  [
    /wedges an? (\d+) between (?:two (\d+)s|an? (\d+) and an? (\d+))/,
    ({ before, played, best }, tile, both, a = both, b = both) =>
      hasRun(played, [+a, +tile, +b]) &&
      ![before, best].some((board) => hasRun(board, [+a, +tile, +b])),
  ],
  [
    /gap beside your (\d+) .* has an? (\d+) there/,
    ({ played, best }, top, tile) =>
      freeCells(played).some(
        (cell) => best[cell] === +tile && touch(played.with(cell, 1), 1, +top),
      ),
  ],
  [
    /splits up the two (\d+)s/,
    ({ played, madeByPlayed, madeByBest }, tile) =>
      madeByBest.includes(2 * tile) &&
      !madeByPlayed.includes(2 * tile) &&
      !canMake(played, 2 * tile),
  ],
  [
    /keeps two (\d+)s in line/,
    ({ before, played, best }, tile) =>
      canMake(before, 2 * tile) && canMake(best, 2 * tile) && !canMake(played, 2 * tile),
  ],
  [
    /lines up two (\d+)s/,
    ({ before, played, best }, tile) =>
      !canMake(before, 2 * tile) && canMake(best, 2 * tile) && !canMake(played, 2 * tile),
  ],
  [
    /only (\d) free cells? .* leaves (\d)/,
    ({ played, best }, free, more) =>
      freeCells(played).length === +free && freeCells(best).length === +more && more > free,
  ],
  [
    /with (?:no|only (\d)) merges? ready .* leaves (\d)/,
    ({ played, best }, ready = 0, more) =>
      merges(played) === +ready && merges(best) === +more && more > ready,
  ],
  [/^\w+ leaves a board that is harder to play on from/, () => true],
];

const RARE_BOARDS = [
  ONE_MOVE_FROM_LOSING,
  ONE_MOVE_FROM_WINNING,
  '2 . 2 8 / . . 8 16 / . 8 64 32 / 4 8 4 256',
  '2 2 16 2 / 4 64 2 4 / 16 4 256 16 / 2 8 64 2',
  '128 64 2 16 / 64 32 16 2 / 2 16 4 8 / 8 4 . 2',
  '512 64 32 16 / 128 16 8 32 / . 4 16 4 / . . . 4',
];

test('every kind of reason comes up, is true by the rules, and has a hint that names no move', () => {
  const cell = fc.constantFrom(0, 0, 2, 2, 4, 4, 8, 8, 16, 16, 32, 64, 128, 256, 512);
  const boards = [
    ...RARE_BOARDS.map(boardOf),
    ...fc.sample(fc.array(cell, { minLength: 16, maxLength: 16 }), { numRuns: 60, seed: 2048 }),
  ];
  const unseen = new Set(CLAIMS.map(([words]) => words));
  for (const before of boards) {
    const ways = DIRECTIONS.filter((way) => canSlide(before, way));
    for (const [one, other] of ways.flatMap((a) =>
      ways.flatMap((b) => (a === b ? [] : [[a, b]])),
    )) {
      const played = slide(before, one);
      const best = slide(before, other);
      // A slide that makes the goal is never a mistake.
      if (played.board.includes(2048)) continue;
      const { reason, hint } = explained(before, one, other);
      const [words, holds] = CLAIMS.find(([each]) => each.test(reason)) ?? expect.fail(reason);
      const seen = {
        before,
        played: played.board,
        best: best.board,
        madeByPlayed: made(played),
        madeByBest: made(best),
      };
      expect(
        holds(seen, ...words.exec(reason).slice(1)),
        `${before} ${one} ${other}: ${reason}`,
      ).toBe(true);
      expect(hint).not.toMatch(/\b(up|down|left|right)\b/i);
      unseen.delete(words);
    }
  }
  expect([...unseen]).toEqual([]);
});

test.each([
  [
    '2 2 16 2 / 4 64 2 4 / 16 4 256 16 / 2 8 64 2',
    'right',
    'left',
    'Right locks the board nine times in ten: only a 4 saves it.',
  ],
  [
    '8 2 . 2 / 16 8 4 2 / 2 128 32 16 / 4 16 8 512',
    'up',
    'down',
    'This pulls your 512 out of its corner.',
  ],
  ['. . . / 2 . . / 128 16 4', 'up', 'right', 'This pulls your 128 out of its corner.'],
])('on %s, %s in place of %s: %s', (rows, played, best, reason) => {
  expect(explained(boardOf(rows), played, best).reason).toBe(reason);
});

test('a review of a careless game gives these reasons', () => {
  const { mistakes } = reviewGame(wander(start(tiles), 1000), tilesCoach);
  expect(mistakes.map(({ reason }) => reason)).toContainEqual(expect.stringMatching(/ locks /));
});
