import { describe, expect, test } from 'vitest';
import { setUp } from '../../../game/game';
import { playOut } from '../../../game/play-out';
import { compareScores } from '../../../game/scoring';
import { Maze } from '../../../puzzles/maze';
import { following } from '../../../testing/bots';
import { describeMode } from '../../../testing/mode-properties';
import { after, start, tableOf } from '../../../testing/play';
import { raidCoach } from '../classic/coach/coach';
import { DIFFICULTIES } from '../classic/position';
import { rosterOf } from '../classic/roster';
import { totalHp } from '../classic/rules';
import { challengeOf } from '../content/challenge';
import { raid } from '../mode';
import { openingOf } from '../search/fastest';
import { raidSpace } from '../search/space';
import { faultsOf, plainResults } from '../testing/audit';
import { writeRaid } from '../yaml/write';
import { generateRaid } from './generate';

const SEEDS = ['0', '1', '2', '3', 'daily-2027-01-01', 'Ünï 🎲'];
const raids = DIFFICULTIES.flatMap((difficulty) =>
  SEEDS.map((seed) => ({ difficulty, seed, ...generateRaid(seed, difficulty) })),
);

// Players share seeds and the daily raid. If this fails, the change must wait for a new option.
test('each seed gives the raid that it always gave', async () => {
  const lines = raids.map(({ difficulty, seed, scenario }) =>
    [difficulty, seed, challengeOf(scenario), scenario.par.turns, scenario.par.hp].join('\t'),
  );
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('../fixtures/seed-catalogue.tsv');
});

test.each(raids)('$difficulty, seed $seed: par is proved, and takes thought', (proved) => {
  expect(faultsOf(proved)).toEqual([]);
  const { obviousPar, rotePar, randomWins } = plainResults(proved, 40);
  expect([obviousPar, rotePar, randomWins]).toEqual([0, 0, 0]);
  const text = writeRaid(proved.scenario);
  expect(raid.format.load([{ name: 'raid.yaml', text }])).toEqual({
    ok: true,
    content: proved.scenario,
    warnings: [],
  });
});

test('seeds share a table, in which a victory is ranked against its own par', () => {
  const games = raids
    .slice(0, 2)
    .map(({ seed, difficulty, solution }) =>
      after(start(raid, { seed, options: { scenario: 'generated', difficulty } }), solution),
    );
  expect(games.map((game) => tableOf(game).key)).toEqual(['generated-easy', 'generated-easy']);
  const [one, other] = games.map(({ result }) => result.unassisted);
  expect(one.label).toMatch(/^4 turns, \d+ health left, gold$/);
  expect(one.label).not.toBe(other.label);
  expect(compareScores(one, other)).toBe(0);
});

test('only a generated raid has a difficulty', () => {
  expect(() => start(raid, { options: { difficulty: 'hard' } })).toThrow(/only the scenario/);
});

describeMode('A generated raid', raid, { scenario: 'generated', difficulty: 'normal' }, 3);

describeMode('A raid puzzle', raid, { puzzle: 800 }, 3);

describe('a puzzle', () => {
  test.each([600, 1100, 1600])(
    'at %i is near that rating, and won in par by the coach but not a turn sooner',
    (rating) => {
      for (const seed of ['1', '2', '3']) {
        const setup = setUp(raid, seed, { puzzle: rating });
        const { puzzle, par } = setup.content;
        expect(Math.abs(puzzle.rating - rating)).toBeLessThan(300);
        const { outcome, position } = playOut(raid, setup, following(raidCoach));
        expect([outcome.kind, position.turn + 1]).toEqual(['won', par.turns]);
        const { field, state } = openingOf(setup.content);
        expect(new Maze(raidSpace(field, par.turns - 1)).from(state)).toBeUndefined();
      }
    },
  );
});

test('the daily raid’s gold can be reached, and the coach cannot beat it', () => {
  const { scenario, solution } = generateRaid('daily-2026-12-31', 'normal');
  const { position } = playOut(raid, setUp(raid, '', {}, scenario), following(raidCoach, 'hint'));
  const left = ({ battle }) => totalHp(battle, rosterOf(scenario).party);
  expect(left(position)).toBeLessThanOrEqual(scenario.par.hp);
  expect(left(after(start(raid, { content: scenario }), solution).position)).toBe(scenario.par.hp);
});
