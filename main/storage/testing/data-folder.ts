import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { toSave } from '../../../core/game/restore';
import { tiles } from '../../../core/modes/2048/mode';
import { start, wander } from '../../../core/testing/play';
import { Store } from '../store';

export const textOfGame = (game) => JSON.stringify(toSave(game));
export const gameAfter = (moves, id = 'game') => wander(start(tiles, { id }), moves);
export const saveAfter = (moves, id = 'game') => textOfGame(gameAfter(moves, id));
export const cursorsOf = (games) => Object.fromEntries(games.map(({ id, cursor }) => [id, cursor]));

export const HAS_PIPES = process.platform !== 'win32';
export const makePipe = (path) => execFileSync('mkfifo', [path]);

/** Gives each test an empty data folder, and stores on it whose events are collected. */
export function useDataFolder() {
  let folder, stores;
  const at = (name) => join(folder, name);
  const data = {
    events: [],
    at,
    open() {
      stores.push(new Store(folder, (event) => data.events.push(event)));
      return stores.at(-1);
    },
    flush: () => Promise.all(stores.map((store) => store.flush())),
    put(name, contents) {
      fs.mkdirSync(dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), contents);
      return at(name);
    },
    textOf: (name) => fs.readFileSync(at(name), 'utf8'),
    /** Every file's text by its name, but for the caches. */
    snapshot: () =>
      Object.fromEntries(
        fs
          .readdirSync(folder, { recursive: true })
          .filter((name) => fs.statSync(at(name)).isFile() && !name.startsWith('catalogue'))
          .map((name) => [name, data.textOf(name)]),
      ),
    notices: () => data.events.flatMap(({ text }) => text ?? []),
  };
  beforeEach(() => {
    folder = fs.mkdtempSync(join(tmpdir(), 'emberhall-'));
    [data.events, stores] = [[], []];
  });
  afterEach(async () => {
    await data.flush();
    fs.rmSync(folder, { recursive: true });
  });
  return data;
}
