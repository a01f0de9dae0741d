import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { restore } from '../../../core/game/saves/restore';
import { modes } from '../../../core/modes/registry';
import { wander } from '../../../core/testing/play';
import { decodeFiles, readForWindow } from '../../files/read';
import { saveAfter, textOfGame, useDataFolder } from '../testing/data-folder';
import { illustratedGame, photo } from '../testing/pieces';

const data = useDataFolder();
const content = { pictures: [{ name: 'cat', data: 'Q2F0'.repeat(20_000) }] };
const withPicture = (moves) => JSON.stringify({ ...JSON.parse(saveAfter(moves)), content });

test("a save's pictures are written once, and come back with it", async () => {
  const store = data.open();
  await store.saveGame(withPicture(1));
  const [name] = fs.readdirSync(data.at('saves/pictures'));
  const { ino } = fs.statSync(data.at(`saves/pictures/${name}`));
  await store.saveGame(withPicture(2));
  expect(fs.statSync(data.at(`saves/pictures/${name}`)).ino).toBe(ino);
  expect(data.textOf('saves/game.json').length).toBeLessThan(10_000);
  expect(data.open().loadGame('game')).toMatchObject({ cursor: 2, content });
});

test('a game whose picture has gone still opens', async () => {
  await data.open().saveGame(withPicture(1));
  fs.rmSync(data.at('saves/pictures'), { recursive: true });
  expect([data.open().loadGame('game').cursor, data.notices()]).toEqual([1, []]);
});

test('a game that is played without its picture keeps its table, and has it back once it is written', async () => {
  const game = illustratedGame('painted', [photo('gate')]);
  await data.open().saveGame(textOfGame(game));
  data.put(`saves/pictures/${fs.readdirSync(data.at('saves/pictures'))[0]}`, photo('other'));
  const store = data.open();
  await store.saveGame(textOfGame(wander(restore(store.loadGame('painted'), modes), 1)));
  await store.saveGame(textOfGame({ ...game, id: 'again' }));
  const { standing, content: held } = store.loadGame('painted');
  expect([standing.variant, held]).toEqual([game.rules.scoreTable(game.setup), game.setup.content]);
});

test('a picture goes with the last game that uses it', async () => {
  const store = data.open();
  await store.saveGame(textOfGame(illustratedGame('both', [photo('gate'), photo('hall')])));
  await store.saveGame(textOfGame(illustratedGame('one', [photo('gate')])));
  const counts = [];
  for (const id of ['both', 'one']) await store.games.delete(id);
  for (const id of ['neither', 'both', 'one']) {
    await store.library.remove([id]);
    counts.push(fs.readdirSync(data.at('saves/pictures')).length);
  }
  expect(counts).toEqual([2, 1, 0]);
});

test('a picture is spared for a save that cannot be read, and for one that may be on its way', async () => {
  const store = data.open();
  await store.saveGame(withPicture(1));
  await store.flush();
  const text = data.textOf('saves/game.json');
  for (const end of ['', '.bak']) fs.rmSync(data.at(`saves/game.json${end}`));
  data.open().games.prunePictures(Date.now() - 60_000);
  data.put('saves/newer.json', text.replace('"version":1', '"version":99'));
  data.open().games.prunePictures();
  expect(fs.readdirSync(data.at('saves/pictures'))).toHaveLength(1);
});

test('a folder of saves is opened, or dropped, with its pictures', async () => {
  await data.open().saveGame(withPicture(1));
  const [name] = fs.readdirSync(data.at('saves/pictures'));
  const dropped = decodeFiles({
    files: [{ name: 'game.json', bytes: fs.readFileSync(data.at('saves/game.json')) }],
    pictures: [data.textOf(`saves/pictures/${name}`)],
  });
  for (const { files } of [await readForWindow([data.at('saves')]), dropped]) {
    expect(files.map(({ text }) => JSON.parse(text).content)).toEqual([content]);
  }
});
