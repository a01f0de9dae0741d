import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../../core/workshop/templates/templates';
import { FAULTS, withFaults } from '../storage/testing/faults';
import { emberhall, launch, raidFolder, TURN } from './testing/shell';

/** A folder with one file of every kind that a command reads or writes. */
async function desk() {
  const folder = raidFolder();
  const { path, write, files } = folder;
  write('dungeon', TEMPLATES.dungeon);
  write('photo', Uint8Array.of(0x89, 0, 0, 0, 0));
  await emberhall(['play', '2048', '--seed', '1', '--save', path('unfinished')], 'a', 's', 'q');
  await emberhall(['play', 'troll', '--seed', '1', '--save', path('finished')], 'run');
  write('newer', folder.read('finished').replace('"version":1', '"version":2'));
  write('damaged', folder.read('finished').slice(0, 99));
  await emberhall(['raid', ...files, path('log')], 'y', ...TURN);
  await emberhall(['read-battle', path('log'), '--npy', path('array'), '--out', path('sums')]);
  await emberhall(['review', path('finished'), '--out', path('review')]);
  const bytesOf = (name) => readFileSync(path(name));
  return { ...folder, bytesOf };
}

const OUTPUTS = {
  raid: [({ files }) => ['raid', ...files], 'log'],
  '--npy': [({ path }) => ['read-battle', path('log'), '--npy'], 'array'],
  'read-battle --out': [({ path }) => ['read-battle', path('log'), '--csv', '--out'], 'sums'],
  'review --out': [({ path }) => ['review', path('finished'), '--json', '--out'], 'review'],
  '--save': [() => ['play', 'troll', '--seed', '2', '--save'], 'finished'],
  'new --out': [() => ['new', 'world', '--out']],
  'generate --out': [() => ['generate', 'adventure', '--seed', '1', '--out']],
};

describe.each(Object.entries(OUTPUTS))('%s', (_name, [wordsFor, own]) => {
  test('replaces its own kind or an empty file, and says before it begins why not any other', async () => {
    const folder = await desk();
    const run = (name) => emberhall([...wordsFor(folder), folder.path(name)], 'y', 'quit');
    for (const name of readdirSync(folder.root).filter((each) => each !== own)) {
      const before = folder.bytesOf(name);
      const refused = {
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('that would replace'),
      };
      expect(await run(name), name).toMatchObject(refused);
      expect(folder.bytesOf(name)).toEqual(before);
    }
    folder.write('empty', '');
    for (const name of ['empty', 'fresh', own ?? 'fresh']) expect((await run(name)).status).toBe(0);
    expect(folder.bytesOf('empty').length).toBeGreaterThan(0);
  });

  test('is written whole or not at all', async () => {
    const folder = await desk();
    const name = own ?? (folder.write('empty', '') && 'empty');
    const before = [readdirSync(folder.root), folder.bytesOf(name)];
    await withFaults(FAULTS['a full disk'](0), async () => {
      const { status, stderr } = await emberhall(
        [...wordsFor(folder), folder.path(name)],
        'y',
        'quit',
      );
      expect([status, stderr]).toEqual([1, expect.stringContaining('the disk is full')]);
    });
    expect([readdirSync(folder.root), folder.bytesOf(name)]).toEqual(before);
  });
});

test('--out holds what would have been printed, as UTF-8', async () => {
  const { path, read } = await desk();
  for (const [at, words] of [
    ['new', 'raid'],
    ['generate', 'adventure', '--seed', 'é'],
    ['review', path('unfinished')],
    ['read-battle', path('log')],
  ].entries()) {
    expect((await emberhall([...words, '--out', path(`out-${at}`)])).stdout).toBe('');
    expect(read(`out-${at}`)).toBe((await emberhall(words)).stdout);
  }
});

describe('--resume', () => {
  test('goes on as if play had never stopped, and writes the game back', async () => {
    const { path, read } = await desk();
    await emberhall(['play', '2048', '--seed', '1', '--save', path('whole')], 'a', 's', 'd', 'w');
    const { id } = JSON.parse(read('unfinished'));
    await emberhall(['play', '--resume', path('unfinished')], 'r', 'd');
    await emberhall(['play', '2048', '--resume', path('unfinished')], 'w');
    const { moves, position } = JSON.parse(read('whole'));
    expect(JSON.parse(read('unfinished'))).toMatchObject({ id, moves, position });
  });

  test('takes --json and --advice, and leaves its file alone when --save names another', async () => {
    const { path, read } = await desk();
    const before = read('unfinished');
    const words = [
      'play',
      '--resume',
      path('unfinished'),
      '--json',
      '--advice',
      '--save',
      path('on'),
    ];
    const { stdout } = await emberhall(words, 'r');
    expect(JSON.parse(stdout.split('\n')[0])).toHaveProperty('advice');
    expect([read('unfinished'), JSON.parse(read('on')).cursor]).toEqual([before, 3]);
  });

  test.each([
    [['troll'], 'unfinished', 2, 'is a game of 2048'],
    [['--seed', '4'], 'unfinished', 2, '--seed is for a new game'],
    [[], 'newer', 1, 'newer version'],
    [[], 'dungeon', 1, 'cannot be opened'],
  ])('with %j on a file that is %s is refused', async (words, name, status, cause) => {
    const { path } = await desk();
    expect(await emberhall(['play', ...words, '--resume', path(name)])).toMatchObject({
      status,
      stderr: expect.stringContaining(cause),
    });
  });
});

test('a file that appears during play is kept, and so is the game', async () => {
  const { path, write, read } = raidFolder();
  const { stdin, stdout, finished } = launch([
    'play',
    'troll',
    '--seed',
    '1',
    '--save',
    path('game.emberhall'),
  ]);
  await stdout.shows('troll');
  write('game.emberhall', 'another game');
  stdin.end('y\n');
  expect((await finished).stderr).toContain('game-2.emberhall');
  expect([read('game.emberhall'), JSON.parse(read('game-2.emberhall')).cursor]).toEqual([
    'another game',
    1,
  ]);
});

test('an empty raid file is called empty', async () => {
  const { write } = raidFolder();
  const { stderr } = await emberhall(['play', 'raid', '--content', write('empty.txt', '')]);
  expect(stderr).toContain('The file is empty.');
});
