import { expect, test } from 'vitest';
import { play, undo } from '../../../game/game';
import { toSave } from '../../../game/saves/restore';
import { offersOf } from '../../../game/situation';
import { unreachedStates } from '../../../testing/chart-coverage';
import {
  after,
  NOON,
  outcomeKindOf,
  readJsonLines,
  start,
  statusOf,
  wander,
} from '../../../testing/play';
import { DIRECTIONS, isStuck, rowsOf, slide } from '../board';
import { tiles } from '../mode';
import { gameOn, ONE_MOVE_FROM_LOSING, WINS_AND_LOCKS } from '../testing/boards';

test('all 600 recorded boards slide as in the original', () => {
  const records = readJsonLines(new URL('../fixtures/moves.jsonl', import.meta.url));
  expect(records).toHaveLength(600);
  for (const record of records) {
    for (const direction of DIRECTIONS) {
      const { board, gained, moved } = slide(record.board.flat(), direction);
      expect({ board: rowsOf(board), gained, moved }).toEqual(record[direction]);
    }
    expect(isStuck(record.board.flat())).toBe(record.over);
  }
});

test.each([3, 4, 5, 6])('a board of size %i starts with two tiles', (size) => {
  const { board } = start(tiles, { options: { size } }).position;
  expect(board).toHaveLength(size * size);
  expect(board.filter(Boolean)).toHaveLength(2);
});

test('one new tile in ten is a 4, on any free cell alike', () => {
  const spawns = Array.from({ length: 4000 }, (_, seed) => start(tiles, { seed: String(seed) }))
    .flatMap((game) => game.happened)
    .filter(({ type }) => type === 'spawned');
  const share = (isCounted) => spawns.filter(isCounted).length / spawns.length;
  expect(Math.abs(share(({ value }) => value === 4) - 0.1)).toBeLessThan(0.01);
  for (let cell = 0; cell < 16; cell++) {
    expect(Math.abs(share((spawn) => spawn.cell === cell) - 1 / 16)).toBeLessThan(0.01);
  }
});

test('a move that changes nothing is no move', () => {
  expect(play(gameOn('2 4 . / . . . / . . .'), 'l', NOON)).toBeUndefined();
});

test('2048 wins once, and the player may keep going', () => {
  const won = after(gameOn('1024 1024 . . / 1024 . . 1024 / . . . . / . . . 2'), 'l');
  expect([outcomeKindOf(won), won.position.score]).toEqual(['won', 4096]);
  expect(play(won, 'u', NOON)).toBeUndefined();
  const goingOn = after(won, 'ku');
  expect([outcomeKindOf(goingOn), goingOn.position.board[0]]).toEqual([undefined, 4096]);
});

test('a win on the last possible move is a win', () => {
  const game = after(gameOn(WINS_AND_LOCKS), 'l');
  expect([outcomeKindOf(game), offersOf(game)]).toEqual(['won', []]);
});

test('tiles have no ceiling', () => {
  const game = after(gameOn('131072 131072 . / . . . / . . .', { phase: 'playingOn' }), 'l');
  expect([game.position.board[0], game.position.score]).toEqual([262144, 262144]);
});

test('undo goes all the way back from a lost game, and never lowers the best', () => {
  const lost = wander(start(tiles), 1000);
  expect(outcomeKindOf(lost)).toBe('lost');
  let game = lost;
  while (game.cursor > 0) game = undo(game, NOON);
  expect(game.position).toEqual(start(tiles).position);
  expect(game.result.unassisted.rank).toEqual([lost.position.score]);
});

test('a long game costs about a byte a move on disk', () => {
  const early = wander(start(tiles, { options: { size: 6 } }), 200);
  const late = wander(early, 2000);
  const bytes = (game) => JSON.stringify(toSave(game)).length;
  expect(late.cursor).toBe(2200);
  expect((bytes(late) - bytes(early)) / 2000).toBeLessThan(1.7);
});

test('the terminal draws the board in the fixed form', () => {
  const game = gameOn('. . . . / . . 2 2 / . 16 128 2048 / . . . .');
  expect(statusOf(game).slice(0, 7)).toEqual([
    'SCORE: 0',
    '+------+------+------+------+',
    '|      |      |      |      |',
    '+------+------+------+------+',
    '|      |      |  2   |  2   |',
    '+------+------+------+------+',
    '|      |  16  | 128  | 2048 |',
  ]);
});

test('play reaches every state of the chart', () => {
  const onLargeBoard = wander(start(tiles, { options: { size: 6 } }), 100_000);
  const onSmallBoard = wander(start(tiles), 1000);
  expect(unreachedStates([onLargeBoard, onSmallBoard])).toEqual([]);
});

test('the last move of a locked board loses', () => {
  expect(outcomeKindOf(after(gameOn(ONE_MOVE_FROM_LOSING), 'l'))).toBe('lost');
});
