import { describe, expect, test } from 'vitest';
import { compareScores } from '../../../game/scoring';
import { describeMode } from '../../../testing/mode-properties';
import { after, start, tableOf } from '../../../testing/play';
import { DIFFICULTIES } from '../classic/position';
import { priest, rogue, warrior } from '../content/build';
import { challengeOf } from '../content/challenge';
import { raid } from '../mode';
import { anyParty, faultsOf, plainResults } from '../testing/audit';
import { writeRaid } from '../yaml/write';
import { generateRaid } from './generate';
import { generateSkirmish } from './skirmish';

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

describe('a skirmish', () => {
  test.each([1, 2, 3, 4, 5])('at danger %i is won by the party that it is made for', (danger) => {
    for (const seed of ['a', 'b', 'c']) {
      const party = anyParty(seed + danger);
      const proved = generateSkirmish(seed, danger, party);
      expect(faultsOf(proved)).toEqual([]);
      expect(proved.scenario.party).toEqual(party);
      expect([3, 4, 5]).toContain(proved.scenario.par.turns);
      expect(generateSkirmish(seed, danger, party)).toEqual(proved);
    }
  });

  test.each([
    ['on 1 health', [rogue('Ash', { attack: 5, hp: 1 }), priest('Bel', { heal: 5, hp: 1 })]],
    ['with one point of attack', [warrior('Ash', { attack: 1 }), warrior('Bel', { defense: 20 })]],
    [
      'with bosses’ names',
      ['The Goose', 'the adder', 'Big Hob'].map((name) => rogue(name, { attack: 9 })),
    ],
  ])('suits a party %s', (_what, party) => {
    for (const danger of [1, 5]) expect(faultsOf(generateSkirmish('a', danger, party))).toEqual([]);
  });

  test('says why it cannot be made', () => {
    const unarmed = [priest('Ash', { heal: 9 }), rogue('Bel', { attack: 21 })];
    expect(() => generateSkirmish('a', 1, unarmed)).toThrow(/a member who can attack/);
    expect(() => generateSkirmish('a', 1, unarmed.slice(1))).toThrow(/two to five members, not 1/);
  });
});
