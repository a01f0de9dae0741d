import { describe, expect, test } from 'vitest';
import { outcomeOf } from '../../../game/situation';
import { describeMode } from '../../../testing/mode-properties';
import { after, start } from '../../../testing/play';
import { medalOf } from '../classic/par';
import { raid } from '../mode';
import { fastestWin, healthiestWin, openingOf } from '../search/fastest';
import { endBy, isWonByRote, obvious } from '../search/plain-play';
import { turnsOf } from '../search/rating';
import { solutionOf } from '../search/solution';
import { followCoach } from '../testing/coached';
import { writeRaid } from '../yaml/write';
import { challengeOf } from './challenge';
import { CLASSICS, LADDER, lockOn, RUNGS } from './ladder';
import { BUILT_INS, builtIn } from './scenarios';

const gameOf = (scenario) => start(raid, { options: { scenario } });
const medalIn = ({ position, setup }) => medalOf(position, setup);
const sequelOf = ({ rules, position, setup }) => rules.sequel(position, setup);
const puzzles = LADDER.slice(0, -1).flatMap(({ raids }, chapter) =>
  raids.map((one) => ({ ...one, chapter })),
);

describe.each(puzzles)('$title', ({ id, par, chapter, scenario }) => {
  const { field, state } = openingOf(scenario());

  test('par is the fastest victory, gold the healthiest of those, and the chart agrees', () => {
    const budget = { left: Infinity };
    const fastest = fastestWin(field, state, par.turns, budget);
    expect(turnsOf(fastest.ceiling)).toBe(par.turns);
    const best = healthiestWin(field, state, fastest.plan, budget);
    const game = after(gameOf(id), solutionOf(scenario(), best).moves);
    expect(game.result.unassisted.rank).toEqual([1, -par.turns, par.hp]);
    expect(medalIn(game)).toBe('gold');
  });

  test('the coach finds gold', () => {
    expect(medalIn(followCoach(gameOf(id), 'autoplay').game)).toBe('gold');
  });

  test('the obvious misses par, and after the first chapter so does any one turn repeated', () => {
    expect(
      endBy(field.arena, state, obvious(field.arena, false), par.turns) ?? 0,
    ).toBeLessThanOrEqual(0);
    if (chapter > 0) expect(isWonByRote(field.arena, state, par.turns)).toBe(false);
  });

  test('is a raid that a player could have written, without a warning', () => {
    const loaded = raid.format.load([{ name: 'raid.yaml', text: writeRaid(scenario()) }]);
    expect(loaded).toEqual({ ok: true, content: scenario(), warnings: [] });
  });
});

describeMode('A raid of the ladder', raid, { scenario: 'peacemakers' }, 8);

// A raid that plays otherwise would have to leave its table of scores, and its medals, behind.
test('each built-in raid is the battle that it always was', async () => {
  const lines = BUILT_INS.map(({ id, scenario }) => `${id}\t${challengeOf(scenario())}\n`);
  await expect(lines.join('')).toMatchFileSnapshot('../fixtures/built-in-catalogue.tsv');
});

test('every built-in raid is on exactly one card', () => {
  const ids = (raids) => raids.map(({ id }) => id).sort();
  expect(ids([...CLASSICS.raids, ...RUNGS])).toEqual([...new Set(ids(BUILT_INS))]);
});

describe('medals', () => {
  const prizefight = ['y', 'a1', 'a1', 'd0', 'a1', 'a1', 'a1', 'a1', 'a0', 'a0'];

  test('a slow victory is bronze, and a defeat nothing', () => {
    const slow = after(gameOf('goat-gate'), 'y a0 d0 a0 d0 a0 d0 a0'.split(' '));
    expect(outcomeOf(slow).title).toBe('Victory: bronze');
    const lost = after(gameOf('goat-gate'), ['y', 'a0', ...Array(8).fill('d2')]);
    expect([lost.position.phase, medalIn(lost), sequelOf(lost)]).toEqual([
      'defeat',
      undefined,
      undefined,
    ]);
  });

  test('par with less health than there could be is silver', () => {
    expect(medalIn(after(gameOf('prizefight'), [...prizefight, 'a0', 'a0', 'a0']))).toBe('gold');
    const careless = 'y a0 a2 a1 a2 a2 a2'.split(' ');
    expect(medalIn(after(gameOf('hammer-and-pin'), careless))).toBe('silver');
  });
});

test('a victory leads from a classic to the ladder, up it, and on to generated raids', () => {
  const won = (scenario) => ({
    ...gameOf(scenario),
    position: { ...gameOf(scenario).position, phase: 'victory' },
  });
  expect(['bob', 'hammer-and-pin', 'ember-throne'].map((id) => sequelOf(won(id)))).toEqual([
    { label: 'Climb the ladder', options: { scenario: 'goat-gate' } },
    { label: 'Next raid', options: { scenario: 'salute' } },
    { label: 'Next raid', options: { scenario: 'generated', difficulty: 'hard' } },
  ]);
});

test('four victories open a chapter, and a raid opens by the one before it or by having been played', () => {
  const openAfter = (won, played = []) =>
    RUNGS.slice(6)
      .filter(
        (one) =>
          !lockOn(one, (id) => ({
            wins: +won.includes(id),
            played: +[...won, ...played].includes(id),
          })),
      )
      .map(({ id }) => id);
  const [first, second] = LADDER.map(({ raids }) => raids.map(({ id }) => id));
  expect(openAfter(first.slice(0, 3))).toEqual([]);
  expect(openAfter(first.slice(0, 4))).toEqual(second);
  expect(openAfter(first.slice(-1), ['ember-throne'])).toEqual([second[0], 'ember-throne']);
  const untried = () => ({ wins: 0, played: 0 });
  expect([...CLASSICS.raids, ...LADDER[0].raids].filter((one) => lockOn(one, untried))).toEqual([]);
  expect(lockOn(builtIn('salute'), untried)).toBe('Win 4 more in The Low Road');
});
