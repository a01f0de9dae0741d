import { expect, test } from 'vitest';
import { toSave, toSummary } from '../game/saves/restore';
import { scoresIn } from '../migrations/finds-1';
import { tiles } from '../modes/2048/mode';
import { gameOn, ONE_MOVE_FROM_WINNING } from '../modes/2048/testing/boards';
import { after, start, wander } from '../testing/play';
import { foldScores } from './fold';
import { assistedBestOf, assistedWinsOf, bestOf, NO_SCORES, statisticsOf } from './scores';

const table = { mode: '2048', variant: { key: '4' } };
const helped = after({ ...gameOn(ONE_MOVE_FROM_WINNING), id: 'helped', assisted: true }, 'l');
const own = wander(start(tiles, { id: 'own' }), 20);
const boardOf = (...games) => foldScores(NO_SCORES, games.map(toSummary));

test('an assisted win is counted once and apart, and both bests stand', () => {
  const board = foldScores(boardOf(own, helped), [toSummary(helped)]);
  expect([assistedWinsOf(board, table), statisticsOf(board, table).won]).toEqual([1, 0]);
  expect([bestOf(board, table).gameId, assistedBestOf(board, table).gameId]).toEqual([
    'own',
    'helped',
  ]);
});

test('a game that was won without help is not counted again after an undo', () => {
  const won = after({ ...gameOn(ONE_MOVE_FROM_WINNING), assisted: false }, 'l');
  const board = boardOf({ ...won, id: 'won' }, helped);
  expect([statisticsOf(board, table).won, assistedBestOf(board, table)]).toEqual([1, undefined]);
  const again = { ...gameOn(ONE_MOVE_FROM_WINNING), assisted: true, result: won.result };
  expect(after(again, 'l').result.assistedWin).toBeUndefined();
});

test('the assisted wins of the first release count, but not autoplay’s', async () => {
  const old = { ...toSave(helped), merit: { assisted: helped.result.assisted } };
  const winsIn = async (save) =>
    assistedWinsOf(await scoresIn([JSON.stringify(save)], [helped.mode]), table);
  expect([await winsIn(old), await winsIn({ ...old, autoplayed: true })]).toEqual([1, 0]);
});
