import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { readSaveFile } from '../../../core/game/saves/import';
import { offersOf } from '../../../core/game/situation';
import { tiles } from '../../../core/modes/2048/mode';
import { sightOf } from '../../../core/modes/adventure/classic/sight';
import { adventure } from '../../../core/modes/adventure/mode';
import { dungeon } from '../../../core/modes/dungeon/mode';
import { modes } from '../../../core/modes/registry';
import {
  after,
  afterTyping,
  narrationOf,
  outcomeKindOf,
  start,
  viewOf,
  wander,
} from '../../../core/testing/play';
import { run } from '../program';
import { emberhall, scratchFolder } from '../testing/shell';

async function linesOf(words, ...moves) {
  const { status, stdout, stderr } = await emberhall(words, ...moves);
  expect([status, stderr]).toEqual([0, '']);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Answers each line as it comes, as a bot does. */
async function converse(words, choose) {
  const stdin = new PassThrough();
  const stdout = new PassThrough();
  const stderr = new PassThrough();
  const finished = run(words.split(' '), { stdin, stdout, stderr }).then(() => stdout.end());
  const lines = [];
  for await (const text of createInterface({ input: stdout })) {
    const move = choose(JSON.parse(text), lines.push(JSON.parse(text)));
    if (move) stdin.write(`${move}\n`);
    else stdin.end();
  }
  await finished;
  return lines;
}

describe.each(modes.map((mode) => [mode.id, mode]))('%s', (id, mode) => {
  test('each line tells the same game as the app, without the dice, and the save holds it', async () => {
    const file = scratchFolder().path('game.emberhall');
    let game = start(mode, { seed: '3' });
    const lines = await converse(`play ${id} --json --seed 3 --save ${file}`, (line, count) => {
      expect(line).toMatchObject({
        story: narrationOf(game, game.cursor),
        offers: offersOf(game).map(({ move, label }) => ({ move, label })),
        outcome: outcomeKindOf(game) ?? null,
        score: game.rules.score(game.position, game.setup)?.label ?? null,
      });
      expect(Object.keys(line)).toEqual(['story', 'offers', 'outcome', 'score', 'view']);
      for (const word of game.position.random ?? [])
        expect(JSON.stringify(line)).not.toContain(word);
      const offer = line.offers[(count - 1) % line.offers.length];
      if (!offer || count > 40) return undefined;
      const move = offer.freeText ? `${offer.move}a guess` : offer.move;
      game = after(game, [move]);
      return move;
    });
    expect(lines).toHaveLength(game.cursor + 1);
    const { content } = await readSaveFile({ name: file, text: readFileSync(file, 'utf8') }, modes);
    expect([content.moves, content.position]).toEqual([game.moves, game.position]);
  });

  test('the advice is always a move on offer', async () => {
    const lines = await converse(
      `play ${id} --json --advice --seed 3`,
      ({ advice, offers }, count) =>
        count > 8 ? undefined : (advice.best ?? offers.find(({ freeText }) => !freeText)?.move),
    );
    expect(lines.filter(({ error }) => error)).toEqual([]);
    for (const { advice } of lines)
      expect(advice.standing ?? 0).toSatisfy((it) => it >= 0 && it <= 1);
    if (id !== 'dungeon') expect(lines[0].advice.best).not.toBeNull();
  });
});

test('a move that is not on offer repeats the line with an error', async () => {
  const [first, ...others] = await linesOf(
    'play troll --json --seed 1',
    'undo',
    'quit',
    '',
    ' n\r',
    'y',
  );
  expect(others.slice(0, 3)).toEqual(
    ['undo', 'quit', ''].map((move) => ({
      ...first,
      error: `"${move}" is not on offer. The moves are "y", "n".`,
    })),
  );
  expect(others.slice(3)).toMatchObject([{ offers: [], outcome: 'drawn', score: null }]);
});

test('an answer follows its move, and stays text on one line', async () => {
  const words = 'play adventure --json --seed 1 --content docs/examples/the-washing.yaml';
  const { stdout } = await emberhall(words, 'n', '=', '=a\u0085b\u2028c', '=34');
  expect(stdout).not.toMatch(/[\u0085\u2028]/);
  const [, asked, bare, , solved] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(asked.offers).toContainEqual({ move: '=', label: 'Answer', freeText: true });
  expect(bare.error).toContain('Write the answer after "="');
  expect(solved.view.sword).toHaveLength(1);
});

test('the troll’s advice is exact', async () => {
  const [{ advice }] = await linesOf('play troll --json --advice --seed 1');
  expect(advice).toEqual({ best: 'y', standing: expect.closeTo(0.509, 3) });
});

test('a view names no room that has not been seen', () => {
  const walked = wander(start(adventure, { options: { size: 'large' } }), 30);
  const sight = sightOf(walked.setup.content, walked.position);
  const seen = JSON.stringify(viewOf(walked));
  const named = walked.setup.content.rooms.flatMap(({ name }, index) =>
    seen.includes(JSON.stringify(name)) ? [index] : [],
  );
  expect(named).toEqual(
    [...sight]
      .filter(([, how]) => how !== 'glimpsed')
      .map(([index]) => index)
      .sort((a, b) => a - b),
  );

  expect(viewOf(afterTyping(start(dungeon), '2', '2'))).toMatchObject({
    hero: { hp: 12, ap: 2, dp: 2 },
    monster: { name: 'Ugly Orc', hp: 10, next: 'either' },
    map: { rooms: ['Your cell', 'Corridor of cells', expect.any(String)] },
  });
});

test('--save also keeps a game that is typed, with what was undone', async () => {
  const folder = scratchFolder();
  const words = ['play', '2048', '--seed', '5', '--save', folder.path('game.emberhall')];
  await emberhall(words, 'd', 's', 'a', 'undo', 'quit');
  const { moves } = afterTyping(start(tiles, { seed: '5' }), 'd', 's', 'a');
  expect(JSON.parse(folder.read('game.emberhall'))).toMatchObject({ moves, cursor: 2 });
});

test('--save fails before play where it cannot write, or would replace something else', async () => {
  const folder = scratchFolder();
  for (const [path, cause] of [
    [folder.write('crypt.yaml', 'emberhall: dungeon'), 'no saved game'],
    [folder.write('photo.png', Uint8Array.of(0x89, 0, 0, 0, 0)), 'no saved game'],
    [folder.path('nowhere/game.emberhall'), 'no such file or folder'],
  ]) {
    const { status, stdout, stderr } = await emberhall(['play', 'troll', '--save', path], 'y');
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(cause)]);
  }
  expect(folder.read('crypt.yaml')).toBe('emberhall: dungeon');
});

test('--advice needs --json', async () => {
  expect(await emberhall('play troll --advice')).toMatchObject({ status: 2, stdout: '' });
});
