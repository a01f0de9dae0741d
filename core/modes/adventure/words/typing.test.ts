import { expect, test } from 'vitest';
import { mustLoad } from '../../../content/source';
import { typedFile } from '../../../content/testing/typed-files';
import { openSave, toSave } from '../../../game/saves/restore';
import { parseLine } from '../../../game/situation';
import { after, afterTyping, questionOf, start } from '../../../testing/play';
import { startIn } from '../classic/testing/worlds';
import { adventure, format } from '../mode';
import { solves } from './answers';

const atPuzzleOf = (name) =>
  after(start(adventure, { content: mustLoad(format.load([typedFile(name)])) }), 'e');

test.each([
  [
    'tomorrow',
    ["it's tomorrow", 'It’s tomorrow!', 'Is it tomorrow?', 'I think it is “tomorrow”, of course'],
    ['today, tomorrow', 'today tomorrow', 'tomorrow or today', "it's not tomorrow", 'tomorrows'],
  ],
  ['the moon', ['the answer is the moon', 'moon?'], ['sun, moon', 'the moon, maybe the sun']],
  ['corazón', ['corazon', '¿CORAZON?'], ['coraza']],
  ['İzmir', ['izmir', 'IZMIR'], []],
  ['かき', [], ['かぎ']],
  ['9.8', ['9.80', '9,8', '+9.8'], ['98', '9.08', '9, 8', '-9.8']],
  ['0.5', ['.5', '0,50'], ['5']],
  ['1000', ['1,000', '1000.0'], ['1', '100']],
  ['1', ['one', '1.0'], ['1,000', '10', '1 2 3']],
  ['3.142', ['3,142'], ['3142']],
  ['294', ['two hundred and ninety-four'], ['ninety-four']],
  ['thirty-four', ['34', 'thirty four'], ['43']],
  ['B', ["it's b", '"B"'], ['a, b', 'a or b']],
  ['C++', ['c++'], ['c']],
  ['it is what it is', ['It is what it is.'], ['what it is']],
  ['?', ['?'], ['!']],
])('the answer %s takes %j, and not %j', (answer, right, wrong) => {
  const taken = [...right, ...wrong].filter((guess) => solves({ answer: [answer] }, guess, 2));
  expect(taken).toEqual(right);
});

test('a game begun under the first rules is as strict as it was', async () => {
  const { content } = atPuzzleOf('answer-without-accent.yaml').setup;
  const today = start(adventure, { content });
  const first = await openSave(JSON.stringify({ ...toSave(today), rulesVersion: 1 }), [adventure]);
  const prizesIn = (game) => afterTyping(game, 'e', 'corazon').position.carried;
  expect([prizesIn(first), prizesIn(today)]).toEqual([[], [1]]);
});

test('the prompt says how to give an answer of one letter', () => {
  const game = atPuzzleOf('answer-single-letter.yaml');
  expect(questionOf(game)).toContain('put "answer" first, as in: answer X');
  expect(parseLine(game, 'A').refusal).toContain('put "answer" first');
  expect(parseLine(game, 'b').refusal).toContain('type: answer b');
  expect(afterTyping(game, 'answer A').position.carried).toEqual([1]);
});

test.each([
  ['top', 'The Top of the Morning'],
  ['sto', 'Bus Stop'],
  ['orning', 'The Top of the Morning'],
  ['cafe', 'Café'],
])('go to %s finds %s', (typed, name) => {
  const names = ['Bus Stop', 'The Top of the Morning', 'Café'];
  const changes = Object.fromEntries(names.map((name, n) => [`0,${n}`, { name }]));
  const { position, setup } = afterTyping(
    after(startIn(['...@fg'], changes), 'wwweee'),
    `go to ${typed}`,
  );
  expect(setup.content.rooms[position.room].name).toBe(name);
});
