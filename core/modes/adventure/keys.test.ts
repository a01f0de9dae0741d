import { describe, expect, test } from 'vitest';
import { playMove } from '../../game/history';
import { offersOf } from '../../game/situation';
import { after, outcomeKindOf, storyOf } from '../../testing/play';
import { adventureCoach } from './classic/coach/coach';
import { chanceOfGame } from './classic/coach/steady-player';
import { drawn, problemsOf, setOut, startIn } from './classic/testing/worlds';
import { stepsToWin } from './expedition/tour';
import { travelTo } from './moves';

const lock = (from, key = 'the brass key') => ({ lock: { key, from: `room ${from}` } });

describe.each([
  ['a world', startIn],
  ['an expedition', setOut],
])('in %s', (_kind, begin) => {
  const rows = ['c@.fg'];
  const changes = { '0,0': { chance: 100 }, '0,2': { lock: { ...lock('0,0').lock, shut: 'No.' } } };

  test('a lock turns the hero away for nothing, until its key is won', () => {
    const game = begin(rows, changes);
    expect(offersOf(game)[0].detail).toContain('Locked: needs the brass key');
    const refused = after(game, 'e');
    expect(refused.position).toEqual(game.position);
    expect(storyOf(refused).slice(-2)).toEqual(['No.', expect.stringContaining('It needs the')]);
    expect(playMove(game, travelTo(2))).toBeUndefined();

    const opened = after(game, 'wo');
    expect(storyOf(opened)).toContain('You have the brass key.');
    expect(game.rules.view(opened.position, game.setup).keys).toEqual(['the brass key']);
    expect(after(opened, 'ee').position.room).toBe(2);
  });

  test.each([
    ['behind one another', ['c..@.fg', '   c   '], { '1,3': lock('0,0'), '0,4': lock('1,3', 'b') }],
    ['on either of two ways', ['c@.fg', ' ... '], { '0,2': lock('0,0'), '1,2': lock('0,0') }],
    ['on the goal', ['c..@fg'], { '0,5': lock('0,0') }],
    ['on the only fight', ['c..@g', '   f '], { '1,3': lock('0,0') }],
  ])('the coach fetches the keys to locks %s', (_where, map, locks) => {
    let game = begin(map, locks);
    while (!outcomeKindOf(game) && game.cursor < 60) {
      game = after(game, [adventureCoach.advise(game.position, game.setup).choices[0].move]);
    }
    expect(outcomeKindOf(game)).toBe('won');
    expect(storyOf(game).join()).not.toContain('That way is locked');
  });
});

test('the way to a goal counts the way to its key', () => {
  const { content } = setOut(['c..@fg'], { '0,5': lock('0,0') }).setup;
  expect(stepsToWin(content, 5)).toBe(8);
});

test('the review counts on no prize behind a lock that cannot be opened', () => {
  const hard = { '0,3': { creature: { name: 'the foe', health: 60, damage: 8 } } };
  const chances = [hard, { ...hard, '0,1': lock('0,3') }].map((changes) => {
    const { setup, position } = startIn([' p@fg'], changes);
    return chanceOfGame(setup.content, position);
  });
  expect(chances[1]).toBeLessThan(chances[0]);
});

test.each([
  [{ '0,1': lock('0,0') }, 'The first room cannot be locked.'],
  [{ '0,2': lock('0,9') }, 'No room is called "room 0,9".'],
  [{ '0,3': lock('0,2') }, '"room 0,2" is a path. A key comes from'],
  [{ '0,2': lock('0,3') }, 'Nobody can get the brass key: "room 0,3" lies behind a lock'],
  [{ '0,0': lock('0,3'), '0,3': lock('0,0') }, 'Nobody can get the brass key'],
])('the locks %j are refused', (changes, message) => {
  expect(problemsOf(drawn(['c@.fg'], changes))[0]).toContain(message);
});

test('a key that no roll of the dice can win is no key', () => {
  expect(problemsOf(drawn(['F@fg'], { '0,3': lock('0,0') }))[0]).toContain('is out of reach');
});
