import { expect, test } from 'vitest';
import { mustLoad } from '../../../content/source';
import { typedFile } from '../../../content/testing/typed-files';
import { openSave, toSave } from '../../../game/saves/restore';
import { offersOf, parseLine } from '../../../game/situation';
import { after, afterTyping, questionOf, start, storyOf } from '../../../testing/play';
import { format } from './format';
import { dungeon } from '../mode';
import { gameIn, WAY_OUT } from '../testing/campaigns';

const gameOf = (name) => start(dungeon, { content: mustLoad(format.load([typedFile(name)])) });
const labelsOf = (game) => offersOf(game).map(({ label }) => label);

test('an item named three times is needed three times, but not in a game already begun', async () => {
  const game = gameOf('has-same-item-three-times-passes-with-one.yaml');
  expect(labelsOf(after(game, '11'))).not.toContain('Open the door');
  expect(labelsOf(after(game, '111'))).toContain('Open the door');
  const old = await openSave(JSON.stringify({ ...toSave(game), rulesVersion: 1 }), [dungeon]);
  expect(labelsOf(after(old, '1'))).toContain('Open the door');
});

test('"lacks" counts as "has" does', () => {
  const dig = { label: 'Dig', if: { lacks: ['gem', 'gem'] }, give: 'gem' };
  const game = gameIn([{ id: 'a', choices: [dig, WAY_OUT] }], {
    items: [{ id: 'gem', kind: 'key', name: 'Gem' }],
  });
  expect(labelsOf(after(game, '1'))).toEqual(['Dig', 'Leave']);
  expect(labelsOf(after(game, '11'))).toEqual(['Leave']);
});

test('a label may name the hero', () => {
  const game = gameOf('hero-in-label-not-replaced.yaml');
  expect(labelsOf(game)).toEqual(['Say "I am Rook"']);
  expect(storyOf(afterTyping(game, 'rook'))).toContain('Say "I am Rook"');
});

test('the terminal shows the price of what is too dear, and gives it no number', () => {
  const game = gameOf('terminal-hides-unaffordable-choice.yaml');
  expect(questionOf(game)).toBe('Too dear: Pay the fare (needs 5 gold)\n1 - Beg');
  expect(parseLine(game, 'pay').refusal).toBe('That needs 5 gold. You have 0 gold.');
});

test.each([
  ['ileri', '2'],
  ['İLERİ GİT', '2'],
  ['isigi', '3'],
  ['הדלת', '1'],
  ['3.', '3'],
])('%s picks choice %s', (line, move) => {
  expect(parseLine(gameOf('right-to-left-and-dotted-i.yaml'), line)).toEqual({ move });
});

test('of two choices that differ only by an accent, the one typed is picked', () => {
  const game = gameIn([{ id: 'a', choices: [{ label: 'Di sí' }, { ...WAY_OUT, label: 'Di si' }] }]);
  expect([parseLine(game, 'di sí'), parseLine(game, 'DI SI')]).toEqual([
    { move: '1' },
    { move: '2' },
  ]);
});
