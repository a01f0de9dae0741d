import { expect, test } from 'vitest';
import { startOver, undo } from '../game/game';
import { playOut } from '../game/play-out';
import { toSummary } from '../game/saves/restore';
import { findMode } from '../modes/registry';
import { following } from '../testing/bots';
import { coachOf } from '../testing/coaches';
import { after, legalMoves, NOON, outcomeKindOf, start } from '../testing/play';
import { foldScores, mergeScores } from './fold';
import { ratedTries, ratingIn } from './ratings';
import { NO_SCORES } from './scores';

const puzzle = (id) => start(findMode('2048'), { id, seed: id, options: { puzzle: 800 } });
const solved = (game) =>
  after(game, playOut(game.mode, game.setup, following(coachOf(game))).moves);
const boardOf = (...games) => foldScores(NO_SCORES, games.map(toSummary));
const ratingAfter = (...games) => ratingIn(boardOf(...games), '2048').rating;
const begun = (game) => after(game, [legalMoves(game)[0]]);
const FIRST = ratingAfter();

test('a first try moves the rating, and a later one does not', () => {
  expect(ratingAfter(solved(puzzle('a')))).toBeGreaterThan(FIRST);
  const retried = solved(startOver(begun(puzzle('a')), NOON));
  expect(outcomeKindOf(retried)).toBe('won');
  expect(ratingAfter(retried)).toBeLessThan(FIRST);
});

test('a hint leaves it as it is, and an undo is no hint', () => {
  expect(ratingAfter(solved({ ...puzzle('a'), assisted: true }))).toBe(FIRST);
  expect(undo(begun(puzzle('a')), NOON).assisted).toBe(false);
});

test('leaving a try for another puzzle does not dodge the loss', () => {
  const later = solved({ ...puzzle('b'), playedAt: NOON + 1000 });
  expect(ratedTries(boardOf(begun(puzzle('a')), later), '2048').map(({ state }) => state)).toEqual([
    'open',
    'solved',
  ]);
  expect(ratingAfter(begun(puzzle('a')), later)).toBeLessThan(ratingAfter(later));
});

test('two computers’ tries merge into one rating, however often', () => {
  const games = [solved(puzzle('a')), solved({ ...puzzle('b'), playedAt: NOON + 1000 })];
  const merged = mergeScores(boardOf(games[0]), boardOf(games[1]));
  expect(ratingIn(mergeScores(merged, boardOf(games[1])), '2048').rating).toBe(
    ratingAfter(...games),
  );
});
