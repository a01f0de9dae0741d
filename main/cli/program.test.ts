import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { emberhall, scratchFolder } from './testing/shell';
import { isForTerminal, SUBCOMMANDS } from './words';

test('the version and the help go to stdout', async () => {
  expect(await emberhall('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  const { status, stdout, stderr } = await emberhall('play --help');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('troll: practice, safe, deadly or gauntlet (default:');
});

test('the packaged app knows every subcommand that the help lists', async () => {
  const { stdout } = await emberhall('--help');
  expect(stdout.match(/Commands:(.*?)\n\n/s)[1].match(/(?<=^ {2})[\w-]+/gm)).toEqual(SUBCOMMANDS);
  expect(isForTerminal(['--no-sandbox', 'raid', 'a', 'b', 'c'])).toBe(true);
  expect(isForTerminal(['--version'])).toBe(true);
  expect(isForTerminal(['--user-data-dir=play', 'cellar.yaml'])).toBe(false);
  expect(isForTerminal([])).toBe(false);
});

test.each([
  ['plya troll', 'Did you mean "play"?'],
  ['--bogus', "unknown option '--bogus'"],
  ['play', 'or a file to --resume'],
  ['play chess', 'Choose troll, dungeon'],
  ['play troll extra', 'too many arguments'],
  ['play troll --size 4', 'troll has no --size'],
  ['play troll --content cave.yaml', 'troll has no --content'],
  ['play troll --rules kind', 'must be practice, safe, deadly or gauntlet, not "kind"'],
  ['play 2048 --size 7', 'must be 3, 4, 5 or 6'],
  ['play adventure --size small --content world.yaml', 'cannot be used with'],
  ['play dungeon --name=', '--name: the hero needs a name'],
  [`play troll --seed ${'s'.repeat(65)}`, '1 to 64 characters'],
  ['raid party.txt boss.txt', "missing required argument 'boss-script'"],
  ['raid a b c --boss-order mana-first', 'heal-first, defense-first'],
  ['check', 'missing required argument'],
  ['generate dungeon', 'Allowed choices are adventure'],
  ['analyse 2048 --depth -1', 'A depth is a whole number'],
])('"%s" is wrong usage', async (words, cause) => {
  const { status, stdout, stderr, opened } = await emberhall(words);
  expect([status, stdout, opened]).toEqual([2, '', []]);
  expect(stderr).toContain(cause);
});

test('with no command the app opens, on files that exist', async () => {
  const folder = scratchFolder();
  const file = folder.write('cellar.yaml', '');
  expect((await emberhall([])).opened).toEqual([[]]);
  expect((await emberhall(['--disable-gpu', '--user-data-dir', 'here', file])).opened).toEqual([
    ['--disable-gpu', '--user-data-dir=here', file],
  ]);
  expect(await emberhall([file, folder.path('gone.txt')])).toMatchObject({
    status: 1,
    stderr: `${folder.path('gone.txt')}: There is no such file or folder.\n`,
    opened: [],
  });
});
