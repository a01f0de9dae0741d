import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { offersOf } from '../../core/game/situation';
import { tiles } from '../../core/modes/2048/mode';
import { after, start } from '../../core/testing/play';
import { buildCommandLine, COMMAND_LINE } from '../../scripts/setup/prepare.mjs';
import { projectRoot } from '../../scripts/setup/run.mjs';
import { raidFolder, scratchFolder, TURN } from './testing/shell';

const BIN = join(projectRoot, 'bin', 'emberhall.mjs');

beforeAll(buildCommandLine);

/** A real process that has asked for the first action of turn 1, with its input still open. */
async function midBattle() {
  const folder = raidFolder();
  const child = spawn(process.execPath, [BIN, 'raid', ...folder.files], { cwd: folder.root });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(
    ([[status], stderr]) => ({
      status,
      stderr,
      turns: JSON.parse(folder.read('battlelog.txt')).Turns.length,
    }),
  );
  child.stdin.write(['y', ...TURN, ''].join('\n'));
  let shown = '';
  child.stdout.on('data', (chunk) => (shown += chunk));
  while (!/Turn 1.*Action for/s.test(shown)) await once(child.stdout, 'data');
  return { child, ended };
}

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s leaves, and still writes the log',
  async (signal) => {
    const { child, ended } = await midBattle();
    child.kill(signal);
    expect(await ended).toEqual({ status: 0, stderr: 'The log is in battlelog.txt.\n', turns: 2 });
  },
);

test('a closed pipe is quiet, and still writes the log', async () => {
  const { child, ended } = await midBattle();
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.write('\n');
  expect(await ended).toEqual({ status: 0, stderr: '', turns: 2 });
});

test("npm run cli works in the user's folder, and builds nothing twice", () => {
  const built = statSync(COMMAND_LINE).mtimeMs;
  const words = ['--prefix', projectRoot, 'run', '-s', 'cli', '--', 'check', 'party.txt', 'gone'];
  const shell = process.platform === 'win32';
  expect(
    spawnSync('npm', words, { cwd: raidFolder().root, encoding: 'utf8', shell }),
  ).toMatchObject({
    status: 1,
    stdout: 'party.txt: ok, a party file with 3 members\n',
  });
  expect(statSync(COMMAND_LINE).mtimeMs).toBe(built);
});

test('the bot in the manual plays a game to its end', () => {
  const bot = join(projectRoot, 'docs', 'examples', 'bot.mjs');
  expect(readFileSync(join(projectRoot, 'docs', 'command-line.md'), 'utf8')).toContain(
    readFileSync(bot, 'utf8'),
  );
  const { root, write } = scratchFolder();
  chmodSync(write('emberhall', `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`), 0o755);
  write('emberhall.cmd', `@"${process.execPath}" "${BIN}" %*`);
  const env = { ...process.env, PATH: root + delimiter + process.env.PATH };

  let game = start(tiles, { seed: '1' });
  const favourite = () =>
    [...'ldru'].find((wanted) => offersOf(game).some(({ move }) => move === wanted));
  while (favourite()) game = after(game, favourite());
  expect(spawnSync(process.execPath, [bot], { env, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: `lost: ${game.result.unassisted.label}, top tile ${Math.max(...game.position.board)}\n`,
  });
});
