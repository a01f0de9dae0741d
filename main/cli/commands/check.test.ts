import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { toSave } from '../../../core/game/saves/restore';
import { modes } from '../../../core/modes/registry';
import { start, wander } from '../../../core/testing/play';
import { emberhall, PARTY, raidFolder, scratchFolder } from '../testing/shell';

const CELLAR = fileURLToPath(
  new URL('../../../docs/examples/cellar.dungeon.yaml', import.meta.url),
);

test('each file gets its verdict, and one bad file does not hide the others', async () => {
  const { path, write } = scratchFolder();
  const party = write('party.txt', Buffer.from(`\ufeff${PARTY}`, 'utf16le'));
  const bad = [write('empty', ''), path('gone'), write('notes', 'Buy milk')];
  const log = write('log', '{"Turns":[]}');
  const { status, stdout, stderr } = await emberhall(['check', CELLAR, ...bad, party, log]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/ok, .*dungeon\n.*ok, a party file with 3 members\n.*ok, a battle log/);
  expect(stderr).toMatch(
    /empty: The file is empty.\n.*gone: .*no such.*\n.*notes: This is no save/,
  );
});

test('the files of one raid are checked against each other', async () => {
  const { files, write } = raidFolder();
  expect((await emberhall(['check', ...files])).stdout).toContain('ok, a raid against Arthas');
  const script = write('script.txt', 'Arthas;attack;target\nArthas;attack;Nakah\n');
  expect((await emberhall(['check', script])).status).toBe(0);
  expect(await emberhall(['check', ...files])).toMatchObject({
    status: 1,
    stderr: `${script}:2: Nobody is called "Nakah". Did you mean "Nakha"?\n    | Arthas;attack;Nakah\n`,
  });
});

test.each(modes)('a save of $id is replayed before it is believed', async (mode) => {
  const { write } = scratchFolder();
  const save = toSave(wander(start(mode), 3));
  const good = await emberhall(['check', write('good', JSON.stringify(save))]);
  expect(good.stdout).toContain(`ok, a saved game of ${mode.title}`);
  const forged = { ...save, position: start(mode).position };
  expect(await emberhall(['check', write('forged', JSON.stringify(forged))])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('its moves do not lead to its position'),
  });
});

test('a generated world passes the check, and plays as its seed does', async () => {
  const { stdout: world, stderr } = await emberhall('generate adventure --seed 3 --size small');
  const file = scratchFolder().write('world.yaml', world);
  expect([stderr, (await emberhall(['check', file])).status]).toEqual(['', 0]);
  const walk = ['n', 'e', 'f', 's', 'w'];
  expect(await emberhall(['play', 'adventure', '--seed', '3', '--content', file], ...walk)).toEqual(
    await emberhall('play adventure --seed 3 --size small', ...walk),
  );
});

test('a file that is not Unicode is refused, with how to save it', async () => {
  const file = new URL(
    '../../../core/content/fixtures/ansi-1251-russian-garbled.yaml',
    import.meta.url,
  );
  expect(await emberhall(['check', fileURLToPath(file)])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/:11: .*Save it as UTF-8: in Notepad/),
  });
});

test('a word processor’s own format is refused, with how to save it', async () => {
  const file = scratchFolder().write('party.rtf', `{\\rtf1\\ansi\n${PARTY}}`);
  expect((await emberhall(['check', file])).stderr).toContain('save it as plain text');
});

test('read-battle takes the original’s --verbose, and prints the same', async () => {
  const log = scratchFolder().write('log', '{"Turns":[{"Turn":0,"Al":{"Attacks":[3]}}]}');
  const verbose = await emberhall(['read-battle', '--verbose', log]);
  expect(verbose.stdout).toContain('Al :  3,');
  expect(verbose).toEqual(await emberhall(['read-battle', log]));
});
