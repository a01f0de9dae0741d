import { describe, expect, test } from 'vitest';
import { seedRandom, takeDice } from '../../../game/random';
import { offersOf, parseLine } from '../../../game/situation';
import { unreachedStates } from '../../../testing/chart-coverage';
import { afterTyping, findSeed, start, storyOf } from '../../../testing/play';
import { troll } from '../mode';
import { chanceToWin, trollCoach } from './coach/coach';

function fight(rules, rolls, declines) {
  const seed = findSeed((candidate) => {
    const dice = takeDice(seedRandom(candidate));
    return rolls.every((roll) => dice.between(rules === 'deadly' ? 0 : 1, 5) === roll);
  });
  const answers = [...rolls.map(() => 'yes'), ...(declines ? ['no'] : [])];
  return afterTyping(start(troll, { seed, options: { rules } }), ...answers);
}

const REFERENCE_FIGHTS = [
  ['practice', [5, 5, 1, 3], true, [5, 0, -1, -4], 'victory'],
  ['practice', [1, 2], true, [9, 7], 'flight'],
  ['safe', [2, 5, 5], false, [8, 3, -2], 'victory'],
  ['deadly', [4, 4, 5], false, [6, 2, -3], 'victory'],
  ['deadly', [3, 0], false, [7, 7], 'death'],
  ['deadly', [4], true, [6], 'flight'],
];

test.each(REFERENCE_FIGHTS)('%s, rolling %j', (rules, rolls, declines, levels, ending) => {
  const game = fight(rules, rolls, declines);
  expect(storyOf(game).filter((line) => line.startsWith("The troll's health"))).toEqual(
    [10, ...levels].map((level) => `The troll's health level is ${level}`),
  );
  expect(game.position.phase).toBe(ending);
  expect(offersOf(game)).toEqual([]);
});

test('the reference fights reach every state of the chart', () => {
  const unreached = (games) => unreachedStates(games, 'classic');
  expect(unreached(REFERENCE_FIGHTS.map((row) => fight(...row)))).toEqual([]);
  expect(unreached([fight('deadly', [4], true)])).toEqual(['victory', 'death']);
});

test('a miss takes all of the hero’s health', () => {
  const story = storyOf(fight('deadly', [0]));
  expect(story.slice(-3)).toEqual([
    'Your health level is 0',
    "The troll's health level is 10",
    'Game over!',
  ]);
});

test('only a clear answer counts', () => {
  const parse = (line) => parseLine(start(troll), line);
  expect([' YES ', 'y', 'Attack'].map(parse)).toEqual(Array(3).fill({ move: 'y' }));
  expect(['No', 'N', 'run'].map(parse)).toEqual(Array(3).fill({ move: 'n' }));
  for (const line of ['', 'maybe', 'nope']) expect(parse(line)).toHaveProperty('refusal');
});

test('only a deadly victory scores', () => {
  expect(fight('deadly', [4, 4, 5]).result.unassisted.label).toBe('3 blows');
  expect(fight('safe', [2, 5, 5]).result.unassisted).toBeUndefined();
});

describe('the coach', () => {
  test('knows the exact odds', () => {
    expect(chanceToWin(10, 'deadly')).toBeCloseTo(30781241 / 60466176, 12);
    expect(chanceToWin(5, 'deadly')).toBeCloseTo(0.6912, 4);
    expect(chanceToWin(1, 'deadly')).toBeCloseTo(5 / 6, 12);
    expect(chanceToWin(10, 'safe')).toBe(1);
  });

  test('says to stop once a practice troll is down', () => {
    const { position, setup } = fight('practice', [5, 5]);
    expect(trollCoach.advise(position, setup, 'hint').choices[0].move).toBe('n');
  });
});
