import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { saveAfter, useDataFolder } from './testing/data-folder';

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
