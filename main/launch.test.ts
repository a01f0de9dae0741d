import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { isForTerminal } from './cli/words';
import { readLaunch } from './launch';

test.each([['--user-data-dir=games'], ['--user-data-dir', 'games']])(
  '%s names the data folder, and no file or subcommand',
  (...words) => {
    const launch = readLaunch([...words, 'troll.emberhall']);
    expect(launch).toMatchObject({
      dataFolder: resolve('games'),
      paths: [resolve('troll.emberhall')],
      lacksFolder: false,
    });
    expect(isForTerminal(launch.words)).toBe(false);
  },
);

test('the flag without a folder is wrong usage', () => {
  expect(readLaunch(['--user-data-dir']).lacksFolder).toBe(true);
  expect(readLaunch(['--user-data-dir', '--mute-audio']).lacksFolder).toBe(true);
});

test('a file may come as its address', () => {
  const path = resolve('100% troll.emberhall');
  expect(readLaunch([pathToFileURL(path).href, path]).paths).toEqual([path, path]);
});
