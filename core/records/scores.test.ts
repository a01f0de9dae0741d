import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dailyIdentity } from '../game/daily';
import { autoplay, undo } from '../game/game';
import { toSummary } from '../game/saves/restore';
import { tiles } from '../modes/2048/mode';
import { troll } from '../modes/troll/mode';
import { after, findSeed, legalMoves, NOON, outcomeKindOf, start, wander } from '../testing/play';
import { foldScores, mergeScores, recordResult } from './fold';
import { bestOf, bestTen, NO_SCORES, statisticsOf } from './scores';

const boardOf = (...games) => games.map(toSummary).reduce(recordResult, NO_SCORES);
const tableOf = ({ mode, rules, setup }) => ({ mode: mode.id, variant: rules.scoreTable(setup) });

function fightToTheEnd(game) {
  while (!outcomeKindOf(game)) game = after(game, 'y');
  return game;
}
const seedFor = (kind) =>
  findSeed((seed) => outcomeKindOf(fightToTheEnd(start(troll, { seed }))) === kind);

test('what was achieved before an undo stays unassisted, and what follows is one assisted entry', () => {
  const before = wander(start(tiles), 30);
  const later = wander(undo(before, NOON), 20);
  const latest = wander(later, 20);
  const entries = bestTen(boardOf(before, later, latest), tableOf(before), true);
  expect(entries.map(({ assisted, rank }) => [assisted, rank[0]])).toEqual([
    [true, latest.position.score],
    [false, before.position.score],
  ]);
  expect(bestOf(boardOf(latest), tableOf(before)).rank).toEqual([before.position.score]);
});

test('a game scores no further once autoplay has moved', () => {
  const own = wander(start(tiles), 30);
  const game = wander(autoplay(own, legalMoves(own)[0], NOON), 30);
  expect(game.position.score).toBeGreaterThan(own.position.score);
  expect(game.result).toEqual(own.result);
});

test('a table keeps the best ten, each board size has its own, and recording twice changes nothing', () => {
  const games = Array.from({ length: 14 }, (_, n) =>
    wander(start(tiles, { id: `g${n}` }), 10 + 5 * n),
  );
  const small = wander(start(tiles, { id: 'small', options: { size: 3 } }), 10);
  const board = boardOf(...games, small);
  expect(bestTen(board, tableOf(games[0]), true).map(({ gameId }) => gameId)).toEqual(
    games
      .slice(4)
      .reverse()
      .map(({ id }) => id),
  );
  expect(bestOf(board, tableOf(small)).gameId).toBe('small');
  expect(games.map(toSummary).reduce(recordResult, board)).toBe(board);
});

test('death ends a run of victories, and flight does not', () => {
  const games = ['won', 'won', 'drawn', 'won', 'lost', 'won'].map((kind, n) => {
    const seed = kind === 'drawn' ? 'any' : seedFor(kind);
    const fresh = { ...start(troll, { id: `g${n}`, seed }), playedAt: NOON + 1000 * n };
    return kind === 'drawn' ? after(fresh, 'n') : fightToTheEnd(fresh);
  });
  expect(statisticsOf(boardOf(...games.toReversed()), tableOf(games[0]))).toEqual({
    won: 4,
    lost: 1,
    drawn: 1,
    currentRun: 1,
    longestRun: 3,
  });
});

test('only the first ending counts, and only without help', () => {
  const fled = after(start(troll, { seed: seedFor('won') }), 'n');
  const wonAfterAll = fightToTheEnd(undo(fled, NOON));
  const typed = fightToTheEnd({
    ...start(troll, { id: 'typed', seed: seedFor('won') }),
    assisted: true,
  });
  expect(statisticsOf(boardOf(fled, wonAfterAll, typed), tableOf(fled))).toMatchObject({
    won: 0,
    drawn: 1,
  });
});

test('the daily seed goes by the calendar, from midnight to midnight', () => {
  const seedAt = (...time) => dailyIdentity(tiles, new Date(2027, 2, ...time)).seed;
  expect([seedAt(4, 0, 0), seedAt(4, 23, 59), seedAt(5, 0, 0)]).toEqual([
    'daily-2027-03-04',
    'daily-2027-03-04',
    'daily-2027-03-05',
  ]);
});

test('games fold to the same board in any order, in any batches, and however often', () => {
  const games = Array.from({ length: 14 }, (_, n) =>
    toSummary(fightToTheEnd(start(troll, { id: `g${n}`, seed: String(n % 9) }))),
  );
  const whole = foldScores(NO_SCORES, games);
  fc.assert(
    fc.property(fc.shuffledSubarray(games, { minLength: 14 }), fc.nat(14), (order, cut) => {
      const one = order.slice(0, cut + 2);
      const other = order.slice(cut);
      expect(
        mergeScores(one.reduce(recordResult, NO_SCORES), foldScores(NO_SCORES, other)),
      ).toEqual(whole);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("a victory that was stored twice, for a sync service's copy, counts once", () => {
  const victory = fightToTheEnd(start(troll, { seed: seedFor('won') }));
  const once = boardOf(victory);
  const twice = (records) => [...records, { ...records[0], gameId: 'game-2' }];
  const stored = { ...once, entries: twice(once.entries), endings: twice(once.endings) };
  expect(foldScores(stored, [toSummary(victory)])).toEqual(once);
});
