import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { toSave } from '../../../core/game/saves/restore';
import { tiles } from '../../../core/modes/2048/mode';
import { start, wander } from '../../../core/testing/play';
import { mergeBackup, writeBackup } from '../backup/backup';
import { Store } from '../store';

export const textOfGame = (game) => JSON.stringify(toSave(game));
export const gameAfter = (moves, id = 'game') => wander(start(tiles, { id }), moves);
export const saveAfter = (moves, id = 'game') => textOfGame(gameAfter(moves, id));
export const cursorsOf = (games) => Object.fromEntries(games.map(({ id, cursor }) => [id, cursor]));

export const merge = (store, { path }) => mergeBackup(store, path, () => undefined);

export const HAS_PIPES = process.platform !== 'win32';
export const makePipe = (path) => execFileSync('mkfifo', [path]);

/** Gives each test an empty data folder, and stores on it whose events are collected. */
export function useDataFolder() {
  let folder, outside, stores;
  const at = (name) => join(folder, name);
  const data = {
    events: [],
    at,
    open() {
      stores.push(new Store(folder, (event) => data.events.push(event)));
      return stores.at(-1);
    },
    /** Empties the folder of stores that have been flushed, and opens a new one. */
    reset() {
      for (const name of fs.readdirSync(folder)) fs.rmSync(at(name), { recursive: true });
      stores = [];
      return data.open();
    },
    /** Its stores are never flushed, as if their app had ended. */
    forget: () => void (stores = []),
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
    /** Resolves to its path, outside the folder, and what it left out. */
    async backUp(store) {
      const path = join(outside, `${randomUUID()}.emberhall-backup`);
      return { path, ...(await writeBackup(store, path, () => undefined)) };
    },
    notices: () => data.events.flatMap(({ text }) => text ?? []),
  };
  beforeEach(() => {
    folder = fs.mkdtempSync(join(tmpdir(), 'emberhall-'));
    outside = fs.mkdtempSync(join(tmpdir(), 'emberhall-'));
    data.events = [];
    stores = [];
  });
  afterEach(async () => {
    await data.flush();
    for (const each of [folder, outside]) fs.rmSync(each, { recursive: true });
  });
  return data;
}
