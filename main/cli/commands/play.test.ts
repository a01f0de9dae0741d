import { afterEach, expect, test, vi } from 'vitest';
import { offersOf } from '../../../core/game/situation';
import { tiles } from '../../../core/modes/2048/mode';
import { modes } from '../../../core/modes/registry';
import { troll } from '../../../core/modes/troll/mode';
import { after, afterTyping, start, storyOf } from '../../../core/testing/play';
import { emberhall, launch, raidFolder, scratchFolder } from '../testing/shell';

const boardOf = (game) => game.rules.terminal.status(game.position, game.setup).join('\n');
const lastBoard = (stdout) => stdout.match(/SCORE.*(\n[+|].*)+(\nGAME OVER)?/g).at(-1);

afterEach(() => vi.useRealTimers());

test.each(modes.map(({ id }) => id))(
  '%s asks again after nonsense, and can be left',
  async (id) => {
    const words = `play ${id} --seed 1`;
    const { status, stdout: opening, stderr } = await emberhall(words);
    expect([status, stderr]).toEqual([0, '']);
    const question = opening.trimEnd().split('\n').at(-1);
    const { stdout } = await emberhall(words, '?!', 'Q', 'y', '1', 'w');
    expect(stdout.startsWith(opening)).toBe(true);
    expect(stdout.endsWith(`${question}\n`)).toBe(true);
    expect(stdout).toBe((await emberhall(words, '?!')).stdout);
    expect(stdout).not.toBe(opening);
  },
);

test('the troll tells the same story as in the app, and asks nothing once it is over', async () => {
  let fight = start(troll, { seed: '7', options: { rules: 'safe' } });
  while (offersOf(fight).length > 0) fight = after(fight, 'y');
  const { stdout } = await emberhall(
    'play troll --seed 7 --rules Safe',
    ...Array(20).fill('yes\r'),
  );
  const lines = stdout.trimEnd().split('\n');
  expect(lines.filter((line) => line !== 'Do you want to attack?')).toEqual(storyOf(fight));
  expect(lines).toHaveLength(storyOf(fight).length + fight.cursor);
});

test('a made-up seed is told, and gives the same game again', async () => {
  const first = await emberhall('play 2048', 'w', 'a');
  const [, seed] = first.stderr.match(/^Seed: (\w+)\n$/);
  expect((await emberhall(`play 2048 --seed ${seed}`, 'w', 'a')).stdout).toBe(first.stdout);
});

test('no line of a long pipe is lost', async () => {
  const { stdout } = await emberhall('play troll --rules practice', ...Array(3000).fill('y'), 'n');
  expect(stdout.match(/^Do you want to attack\?$/gm)).toHaveLength(3001);
  expect(stdout).toContain('go on with your quest');
});

test('the dungeon keeps its fixed forms, and undo and redo re-roll nothing', async () => {
  const words = 'play dungeon --seed 1 --name Wren';
  const { stdout } = await emberhall(words, 'undo', '2', '2', '1', 'undo', 'redo', 'redo');
  expect(stdout).toContain(
    'Dungeon: 1, Room: 4\nPlayer: Wren, HP: 12, AP: 2, DP: 2, GP: 0\n' +
      'Monster: Ugly Orc, HP: 10, AP: 2, DP: 2\n1 - Attack\n2 - Defend\n',
  );
  expect(stdout).toMatch(/^DM: .*nothing to undo.*Undone\..*nothing to redo/ms);
  const [blow, again] = stdout.match(/^Player attacks, rolls \d, dealing \d of damage!\n.*/gm);
  expect(again).toBe(blow);
});

test("a raid's own files play in any order, and a bad one gives its line", async () => {
  const { files, write } = raidFolder();
  const words = ['play', 'raid', '--content', ...files.toReversed()];
  expect((await emberhall(words, 'y')).stdout).toContain('Action for Fordring:');
  write('party.txt', 'Rogue;Mograine;20;0;0\nWarrior;Fordring;0;ten;0\n');
  const { status, stdout, stderr } = await emberhall(words);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/party\.txt:2: .*"ten"/);
});

test('2048 undoes, restarts, and ends even on a pipe that does not', async () => {
  const words = 'play 2048 --seed 5 --size 3';
  let game = start(tiles, { seed: '5', options: { size: 3 } });
  const opening = boardOf(game);
  const moves = [];
  let before;
  while (offersOf(game).length > 0) {
    moves.push(offersOf(game)[0].label);
    [before, game] = [game, afterTyping(game, moves.at(-1))];
  }
  expect(lastBoard((await emberhall(words, moves[0], '\x1a')).stdout)).toBe(opening);
  expect(lastBoard((await emberhall(words, ...moves, 'U')).stdout)).toBe(boardOf(before));
  expect(lastBoard((await emberhall(words, ...moves, 'R')).stdout)).toMatch(/^SCORE: 0\n/);
  const { stdin, finished } = launch(words.split(' '));
  stdin.write([...moves, 'w', ''].join('\n'));
  expect(lastBoard((await finished).stdout)).toBe(boardOf(game));
  expect(boardOf(game)).toMatch(/GAME OVER$/);
});

test('on a terminal 2048 takes single keys, has colour, and gives the terminal back', async () => {
  const { stdin, finished } = launch(['play', '2048', '--seed', '5'], { isTerminal: true });
  stdin.write('\x1b[CSa\x1a\x1b[A\x03');
  const { status, stdout } = await finished;
  const expected = afterTyping(start(tiles, { seed: '5' }), 'right', 'down', 'up');
  expect(stdout).toContain('48;5;230m  2   ');
  // eslint-disable-next-line no-control-regex -- the colours
  expect(lastBoard(stdout.replace(/\x1b\[[\d;]*m/g, ''))).toBe(boardOf(expected));
  expect([status, stdin.isRaw]).toEqual([0, false]);
});

const CEILING = `emberhall: dungeon
title: The Ceiling
endings:
  - { id: out, outcome: won, title: Out, text: Daylight. }
  - { id: flat, outcome: lost, title: Flat, text: Flattened. }
dungeons:
  - name: Below
    rooms:
      - id: trap
        text: It is coming down!
        timer: { seconds: 5, late: { end: flat } }
        choices: [{ label: Jump, end: out }]
`;

test.each([
  ['quit', ''],
  ['Exit', ''],
  ['undo', 'There is nothing to undo.'],
  ['redo', 'There is nothing to redo.'],
])('%s is never taken for a choice that holds the word', async (word, reply) => {
  const text = CEILING.replace('Jump', `${word} your job`);
  const words = ['play', 'dungeon', '--content', scratchFolder().write('job.yaml', text)];
  const { stdout: opening } = await emberhall(words);
  const { stdout } = await emberhall(words, word);
  expect(stdout.slice(opening.length).split('\n')[0]).toBe(reply);
  expect((await emberhall(words, 'your job')).stdout).toContain('Daylight.');
});

test('exit at a puzzle leaves, and is a guess only when given as one', async () => {
  const words = 'play adventure --seed 1 --content docs/examples/the-washing.yaml';
  const { stdout } = await emberhall(words, 'n');
  expect(stdout).toContain('How many pegs');
  expect((await emberhall(words, 'n', 'exit', '34')).stdout).toBe(stdout);
  expect((await emberhall(words, 'n', 'answer exit')).stdout).not.toBe(stdout);
});

test('a quick-time event runs out on a terminal only, and a slip does not wind it back', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const words = ['play', 'dungeon', '--content', scratchFolder().write('ceiling.yaml', CEILING)];
  const timed = launch(words, { isTerminal: true });
  await timed.stdout.shows('5s > ');
  await vi.advanceTimersByTimeAsync(3000);
  const seen = timed.stdout.text.length;
  timed.stdin.write('what\r');
  await timed.stdout.shows('not one of the choices');
  await timed.stdout.shows('2s > ', timed.stdout.text.indexOf('not one of the choices', seen));
  await vi.advanceTimersByTimeAsync(2000);
  expect((await timed.finished).stdout).toContain('Flattened.');

  for (const patient of [launch(words), launch([...words, '--untimed'], { isTerminal: true })]) {
    await patient.stdout.shows('1 - Jump');
    await vi.advanceTimersByTimeAsync(60_000);
    patient.stdin.write('1\n');
    expect((await patient.finished).stdout).toContain('Daylight.');
  }
});
