import { expect, test } from 'vitest';
import { chosenKeys, clashesOf, EVERYWHERE, withKey } from './keymap';
import { chooseSettings, chosenSettingsSchema, mergeSettings } from './records/chosen-settings';
import { DEFAULT_SETTINGS } from './settings';

const app = { id: EVERYWHERE, title: 'Everywhere', keys: [[['/'], 'Type']] };
const walk = {
  id: 'walk',
  title: 'Walk',
  keys: [
    [['e', 'ArrowRight'], 'East'],
    [['l'], 'Laugh'],
  ],
};
const fight = {
  id: 'fight',
  title: 'Fight',
  keys: [
    [['l'], 'Lunge'],
    [['d'], 'Defend'],
  ],
};

const changed = (topic, usual, key, choices = DEFAULT_SETTINGS) => ({
  ...choices,
  keys: withKey(choices, topic.id, usual, key),
});
const clashes = (choices, topic, usual) =>
  clashesOf(choices, [app, walk, fight], { topic, usual }, (key) => key);
const vi = { keys: {}, viKeys: true };

test('a changed key holds in its own game alone, and is shown first', () => {
  const choices = changed(walk, 'l', 'z');
  expect(chosenKeys(choices, walk, ['1', 'l'])).toEqual(['z', '1']);
  expect(chosenKeys(choices, fight, ['l'])).toEqual(['l']);
  expect(chosenKeys(changed(app, '/', ';'), fight, ['/'])).toEqual([';']);
  expect(changed(walk, 'l', 'l', choices).keys).toEqual({});
});

test('vi keys join the arrows, and move a letter only in a game that has arrows', () => {
  expect(chosenKeys(vi, walk, ['e', 'ArrowRight'])).toEqual(['l', 'e', 'ArrowRight']);
  expect(chosenKeys(vi, walk, ['l'])).toEqual(['Shift+L']);
  expect(chosenKeys(vi, fight, ['l'])).toEqual(['l']);
  expect(clashes(vi, walk, 'l')).toEqual([]);
});

test('a key clashes within its game and with the app, from both sides', () => {
  expect(clashes(changed(fight, 'd', 'l'), fight, 'd')).toEqual(['Lunge']);
  expect(clashes(changed(fight, 'd', 'l'), fight, 'l')).toEqual(['Defend']);
  expect(clashes(changed(fight, 'd', 'e'), fight, 'd')).toEqual([]);
  expect(clashes(changed(fight, 'd', '/'), fight, 'd')).toEqual(['Type (Everywhere)']);
  expect(clashes(changed(app, '/', 'l'), app, '/')).toEqual(['Laugh (Walk)', 'Lunge (Fight)']);
  expect(clashes(changed(walk, 'e', 'l', vi), walk, 'e')).toEqual(['East']);
});

test('changed keys survive a merge with settings that were saved later for another reason', () => {
  const stored = () => chosenSettingsSchema.parse({ version: 1 });
  const mine = chooseSettings(stored(), changed(fight, 'd', 'z'), 100);
  const theirs = chooseSettings(stored(), { ...stored(), muted: true }, 200);
  for (const merged of [mergeSettings(mine, theirs), mergeSettings(theirs, mine)]) {
    expect(merged).toMatchObject({ muted: true, keys: { 'fight d': 'z' } });
  }
  const reset = chooseSettings(mine, { ...mine, keys: {} }, 300);
  expect(mergeSettings(mine, reset).keys).toEqual({});
});
