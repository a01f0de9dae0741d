import * as fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { crashFailure, dataFolderFailure } from '../failures';
import { HAS_PIPES, makePipe, useDataFolder } from '../storage/testing/data-folder';
import { readForWindow } from './read';
import { filtersFor, writeExport } from './write';

const { at, put, textOf, snapshot } = useDataFolder();
const NEW = Buffer.from('new');

describe('an export', () => {
  test('replaces its file, and leaves the neighbours alone', async () => {
    put('game.emberhall.tmp', 'a neighbour');
    await writeExport(put('game.emberhall', 'old'), NEW);
    expect(snapshot()).toEqual({ 'game.emberhall': 'new', 'game.emberhall.tmp': 'a neighbour' });
  });

  test.runIf(HAS_PIPES)('goes through a link, and keeps the mode', async () => {
    fs.chmodSync(put('real', 'old'), 0o660);
    for (const target of ['real', 'not-yet']) {
      fs.symlinkSync(target, at(`to-${target}`));
      await writeExport(at(`to-${target}`), NEW);
      expect([fs.readlinkSync(at(`to-${target}`)), textOf(target)]).toEqual([target, 'new']);
    }
    expect(fs.statSync(at('real')).mode & 0o777).toBe(0o660);
  });

  test('makes no folder', async () => {
    await expect(writeExport(at('nowhere/game'), NEW)).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test('has the dialog give a typed name its extension', () => {
    expect(filtersFor('Mr. Troll.emberhall')).toEqual([
      { name: 'Emberhall game', extensions: ['emberhall'] },
      { name: 'All files', extensions: ['*'] },
    ]);
  });
});

test.runIf(HAS_PIPES)('a named pipe is neither read nor written, however often', async () => {
  makePipe(at('pipe'));
  const { problems } = await readForWindow(Array(5).fill(at('pipe')));
  expect(problems.map(({ message }) => message)).toEqual(
    Array(5).fill('It cannot be read, because it is a pipe or a device, and not a file.'),
  );
  await expect(writeExport(at('pipe'), NEW)).rejects.toThrow('a pipe or a device');
});

test('a folder of saves is read without the spare copies, and a backup is left unread', async () => {
  for (const name of ['a.json', 'a.json.bak', 'a.json.tmp', 'b.json.bak']) put(name, '{}');
  put('all', gzipSync('{}'));
  put('bad', Buffer.of(0, 1, 2));
  expect(await readForWindow([at('.')])).toMatchObject({
    files: [{ name: 'a.json' }, { name: 'b.json.bak' }],
    backups: [{ name: 'all' }],
    problems: [{ file: 'bad' }],
  });
});

test('a data folder that cannot be written, and a window that keeps crashing, name the cause', () => {
  expect(dataFolderFailure(at('data'))).toBeUndefined();
  expect(snapshot()).toEqual({});
  expect(dataFolderFailure(put('file', '')).message).toContain(
    'a file stands where a folder should be',
  );
  expect(crashFailure('oom', null).message).toContain('ran out of memory');
});
