import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { autoplay, undo } from '../../../core/game/game';
import { restore, toSave, verifyByReplay } from '../../../core/game/saves/restore';
import { tailOf } from '../../../core/game/saves/save-tail';
import { tiles } from '../../../core/modes/2048/mode';
import { legalMoves, start, wander } from '../../../core/testing/play';
import { textOfGame, useDataFolder } from '../testing/data-folder';

const { open, put, textOf } = useDataFolder();
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const own = wander(start(tiles, { options: { size: 6 } }), 600);
const paced = wander(autoplay(own, legalMoves(own)[0], own.playedAt + 1), 20);

test('autoplay writes only a small tail at first, and a kill loses none of that', async () => {
  const store = open();
  await store.saveGame(textOfGame(own));
  void store.saveGame(textOfGame(paced));
  vi.advanceTimersByTime(125);
  // Files are written in turn, so the tail is on the disk before this is.
  await store.enter('game');
  expect(textOf('saves/game.json')).toBe(textOfGame(own));
  expect(textOf('autoplay.json').length).toBeLessThan(1500);

  const reopened = restore(open().games.load('game'), [tiles]);
  expect(reopened).toMatchObject({
    moves: paced.moves,
    position: paced.position,
    autoplayed: true,
  });
  verifyByReplay(reopened);
});

test.each([
  ['was undone since', undo(paced, paced.playedAt + 1)],
  ['went another way', wander(own, 5, 'elsewhere')],
  ['is too far behind', wander(start(tiles, { options: { size: 6 } }), 50)],
])('a tail is not added to a save that %s', (_how, game) => {
  put('autoplay.json', JSON.stringify(tailOf(toSave(paced))));
  put('saves/game.json', textOfGame(game));
  expect(open().games.load('game')).toMatchObject({ moves: game.moves, cursor: game.cursor });
});
