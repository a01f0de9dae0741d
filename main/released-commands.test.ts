import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { version } from '../package.json';
import { emberhall, scratchFolder } from './cli/testing/shell';
import { FIRST_RELEASE } from './testing/released';
import { gist } from './testing/wording';

const { runs, listed, opens } = FIRST_RELEASE.read('commands.json');
const FILES = join(FIRST_RELEASE.root, 'files');

beforeEach(() => {
  const before = process.cwd();
  const { root } = scratchFolder();
  cpSync(FILES, root, { recursive: true });
  process.chdir(root);
  onTestFinished(() => process.chdir(before));
});

/** Short text is recorded as its lines, and anything else as its checksum. */
function asRecorded(contents, recorded) {
  return typeof recorded === 'string'
    ? `sha256:${createHash('sha256').update(contents).digest('hex')}`
    : String(contents).split('\n');
}

const isUntouched = (name) =>
  existsSync(join(FILES, name)) && readFileSync(join(FILES, name)).equals(readFileSync(name));

test.for(runs.map((run) => [run.command, run]))('emberhall %s', async ([command, recorded]) => {
  const { status, stdout, stderr } = await emberhall(command, recorded.stdin);
  const written = readdirSync('.')
    .filter((name) => !isUntouched(name))
    .map((name) => [name, asRecorded(readFileSync(name), recorded.written[name])]);
  const isTold = /^(play dungeon|raid)/.test(command) && Array.isArray(recorded.stdout);
  if (isTold) expect(gist(...stdout.split('\n'))).toBe(gist(...recorded.stdout));
  else expect(asRecorded(stdout, recorded.stdout)).toEqual(recorded.stdout);
  expect(Object.fromEntries(written)).toEqual(recorded.written);
  expect(status).toBe(recorded.status);
  // A failure must say why, in whatever words.
  if (status !== 0) expect(stderr).not.toBe('');
});

test.for(Object.entries(listed))('emberhall %s lists all it did', async ([command, words]) => {
  const { status, stdout } = await emberhall(command);
  const terms = stdout.match(/(?<=^ {2}(-\w, )?)[\w-]+/gm);
  expect(terms).toEqual(expect.arrayContaining(words));
  expect(status).toBe(0);
});

test.for(['--version', '-V'])('emberhall %s prints the version alone', async (flag) => {
  expect(await emberhall(flag)).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.for(opens)('emberhall $words opens the app', async ({ words, opensWith }) => {
  expect(await emberhall(words)).toMatchObject({ status: 0, stdout: '', opened: [opensWith] });
});
