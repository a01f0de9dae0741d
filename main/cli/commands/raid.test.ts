import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readJsonLines } from '../../../core/testing/play';
import { BOSS, emberhall, PARTY, raidFolder, scratchFolder, TURN } from '../testing/shell';

const battles = readJsonLines(
  new URL('../../../core/modes/raid/fixtures/battles.jsonl', import.meta.url),
);
const turnsOf = (text) => JSON.parse(text).Turns;

test("with - the original's log is all that goes to stdout, in all 40 recorded battles", async () => {
  const { write } = scratchFolder();
  expect(battles).toHaveLength(40);
  for (const battle of battles) {
    const [party, boss, script, players] = ['party', 'boss', 'bossScript', 'playerScript'].map(
      (role) => write(role, battle[role]),
    );
    const words = ['raid', party, boss, script, '-', '--player-script', players];
    const { status, stdout } = await emberhall(words);
    expect([status, JSON.stringify(JSON.parse(stdout))]).toEqual([0, JSON.stringify(battle.log)]);
  }
});

test('the prompt and the player script tell the same battle and write the same log', async () => {
  const { files, path, read, write } = raidFolder();
  const script = write('players.txt', TURN.join('\n'));
  const typed = await emberhall(['raid', ...files, path('a')], '', ...TURN, ...Array(60).fill(''));
  const scripted = await emberhall(['raid', ...files, path('b'), '--player-script', script]);
  expect(read('a')).toBe(read('b'));
  expect(turnsOf(read('a'))).toHaveLength(15);
  expect(typed.stdout).toContain(
    '    Fordring (   Warrior): HP=   90, mana =     0, target=      Arthas\n',
  );
  expect(typed.stdout.replace(/^(Begin the battle|Action for|Score).*\n/gm, '')).toBe(
    scripted.stdout,
  );
  const quiet = await emberhall([
    'raid',
    ...files,
    path('b'),
    '--player-script',
    script,
    '--quiet',
  ]);
  expect(quiet.stdout).toBe('The battle ends in defeat after 15 turns.\n');
});

test.each([
  ['declining', ['n'], 0],
  ['quitting', ['y', ...TURN, 'quit', ...TURN], 2],
  ['the end of input', ['y', TURN[0]], 1],
  ['an undone turn', ['y', ...TURN, 'undo'], 1],
])('the log is written after %s', async (_way, lines, turns) => {
  const { status, stdout, stderr } = await emberhall(
    ['raid', ...raidFolder().files, '-'],
    ...lines,
  );
  expect([status, turnsOf(stdout).length]).toEqual([0, turns]);
  expect(stderr).toContain('Begin the battle? [Y/n]');
});

test.each([
  ['declining', ['n']],
  ['no input', []],
])('an earlier log is kept after %s', async (_way, lines) => {
  const { files, write, read } = raidFolder();
  const earlier = '{"Turns":[]}';
  const { status, stderr } = await emberhall(['raid', ...files, write('log', earlier)], ...lines);
  expect([status, read('log')]).toEqual([0, earlier]);
  expect(stderr).toContain('No turn was played');
});

test('the boss order and classes of your own change the battle', async () => {
  const { files, write } = raidFolder();
  write('boss.txt', 'Arthas;20;7;0;0;8\n');
  write('party.txt', PARTY.replace('Rogue', 'Mage'));
  const classes = write('classes.txt', 'Mage;60;40;20\n');
  const words = ['raid', ...files, '-', '--classes', classes, '--boss-order', 'defense-first'];
  const { stdout, stderr } = await emberhall(words, 'y', ...TURN);
  expect(turnsOf(stdout)[0].Mograine.Attacks).toEqual([13]);
  expect(stderr).toMatch(/boss\.txt:1: warning: .*Mage\): HP= {3}60, mana = {4}40/s);
});

test('bad files stop the battle before it begins, and nothing is overwritten', async () => {
  const { files, path, read, write } = raidFolder();
  const [party, boss, script] = files;
  const players = write('players.txt', TURN.join('\n'));
  for (const [words, cause] of [
    [[boss, party, script, path('log')], /boss\.txt: This looks like a boss file/],
    [[party, path('gone'), script, path('log')], /gone: It cannot be read, because there is no/],
    [
      [...files, players],
      /players\.txt: It cannot be written, because that would replace a script/,
    ],
    [[...files, boss], /would replace a boss file/],
    [[...files, path('nowhere/log')], /there is no such file or folder/],
    [[...files, path('')], /it is a folder/],
  ]) {
    const { status, stdout, stderr } = await emberhall(['raid', ...words], 'y');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(cause);
  }
  expect([read('players.txt'), read('boss.txt')]).toEqual([TURN.join('\n'), BOSS]);
  expect(existsSync(path('log'))).toBe(false);
});

test("a story cannot send the terminal's own codes", async () => {
  const { files, write } = raidFolder();
  write('boss.txt', `\x1b[2J${BOSS}`);
  const { stderr } = await emberhall(['raid', ...files, '-']);
  expect(stderr).toContain('It is cold.');
  expect(stderr).not.toContain('\x1b');
});

test('read-battle sums a log as text, as CSV and for NumPy', async () => {
  const { files, path, read } = raidFolder();
  await emberhall(['raid', ...files, path('log')], 'y', ...TURN);
  const { stdout } = await emberhall(['read-battle', path('log'), '--npy', path('sums.npy')]);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    'Attacks, Defends, Heals, DamageReceived, HealingRecieved',
    '------------ turn :  0  ---------------',
    '====     Arthas : 26,  0,  0, 20,  0,',
    '====   Fordring :  0, 10,  0, 10,  0,',
  ]);
  expect(read('sums.npy')).toContain("'shape': (4, 2, 5)");
  expect(readFileSync(path('sums.npy')).readDoubleLE(128)).toBe(26);
  const piped = await emberhall('read-battle - --csv', read('log'));
  expect(piped.stdout).toContain('\n0,Arthas,26,0,0,20,0\n');
  expect((await emberhall(['read-battle', path('log'), '--npy', path('log')])).status).toBe(1);
  expect(await emberhall('read-battle -', read('log').slice(0, 200))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^stdin:\d+: The log is cut short/),
  });
});
