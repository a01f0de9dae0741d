import { expect, test } from 'vitest';
import { toSave } from '../../../core/game/saves/restore';
import { troll } from '../../../core/modes/troll/mode';
import { after, start } from '../../../core/testing/play';
import { emberhall, scratchFolder } from '../testing/shell';

const saved = (game) => scratchFolder().write('game.emberhall', JSON.stringify(toSave(game)));
const fled = after(start(troll), 'n');
const REASON =
  'You ran from a troll with 10 health left. Only a miss could stop you: attacking wins 50.9% of the time, and running never does.';

test('review gives the verdict, the accuracy and each mistake with its reason', async () => {
  const { status, stdout, stderr } = await emberhall(['review', saved(fled)]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.split('\n')).toEqual([
    'Move 1 cost the most.',
    'Accuracy: 0%, over 1 decision.',
    'Your moves cost 51 points.',
    '',
    'Lesson: Running from a fight that you could win (move 1)',
    '  Running never wins, so attack until the troll is down.',
    '',
    'Move 1: blunder, 51 points',
    '  You played Run: 0% to win.',
    '  Better was Attack: 50.9% to win.',
    `  ${REASON}`,
    '',
  ]);
});

test('--json gives the same as data', async () => {
  const { stdout } = await emberhall(['review', saved(fled), '--json']);
  expect(JSON.parse(stdout)).toEqual({
    accuracy: 0,
    verdict: 'Move 1 cost the most.',
    lessons: [
      { habit: 'Running from a fight that you could win', advice: expect.any(String), moves: [1] },
    ],
    luck: [],
    mistakes: [
      {
        move: 1,
        played: 'Run',
        better: 'Attack',
        cost: expect.closeTo(0.509),
        reason: REASON,
        line: ['Run'],
      },
    ],
  });
});

test('a game with no moves has nothing to judge', async () => {
  const { stdout } = await emberhall(['review', saved(start(troll))]);
  expect(stdout).toBe(
    'There is no move here that the coach can judge.\nAccuracy: not measured, as no move had anything at stake.\n',
  );
});

test('a file that is missing, or no sound save, is refused with the cause', async () => {
  const folder = scratchFolder();
  const causes = {
    [folder.path('gone.emberhall')]: /gone\.emberhall/,
    [folder.write('cut.emberhall', '{"format":"emberhall-save"')]: /cut short or garbled/,
    [saved({ ...fled, moves: 'y' })]: /its moves do not lead to its position/,
  };
  for (const [path, cause] of Object.entries(causes)) {
    const result = await emberhall(['review', path, '--json']);
    expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  }
  expect((await emberhall('review')).status).toBe(2);
});
