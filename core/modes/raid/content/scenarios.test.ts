import { describe, expect, test } from 'vitest';
import { after, start } from '../../../testing/play';
import { medalOf } from '../classic/par';
import { raid } from '../mode';
import { openingOf } from '../search/fastest';
import { isWonByRote } from '../search/plain-play';
import { adviceOn, followCoach } from '../testing/coached';
import { BUILT_INS, builtInScenario } from './scenarios';

const PUZZLES = ['toll-bridge', 'fools-court', 'drowned-chapel', 'ember-throne'];

function someRepeatedTurnWins(scenario) {
  const { field, state } = openingOf(scenario);
  return isWonByRote(field.arena, state, 100);
}

test.each(BUILT_INS.slice(0, 6))(
  'following the coach makes par and earns gold in $title',
  ({ id, par }) => {
    const opening = start(raid, { options: { scenario: id } });
    expect(adviceOn(opening).summary).toContain(`Par is ${par.turns ?? par.bossHp} `);
    // Hints for a whole long puzzle would take several seconds.
    const effort = PUZZLES.includes(id) ? 'autoplay' : 'hint';
    const { game, advices } = followCoach(after(opening, ['y']), effort);
    expect(-game.result.unassisted.rank[1]).toBe(par.turns ?? par.bossHp);
    expect(medalOf(game.position, game.setup)).toBe('gold');
    const standings = advices.map(({ standing }) => standing);
    expect(standings).toEqual(standings.toSorted((one, other) => one - other));
  },
);

test('the search for a repeated turn finds one where there is one', () => {
  expect(someRepeatedTurnWins(builtInScenario('lich-king'))).toBe(true);
});

describe.each(PUZZLES)('%s', (id) => {
  test('is not won by repeating any one turn', () => {
    expect(someRepeatedTurnWins(builtInScenario(id))).toBe(false);
  });

  test('has several bosses, one of whom heals', () => {
    const { bosses, bossScript } = builtInScenario(id);
    expect(bosses.length).toBeGreaterThan(1);
    expect(bossScript.map(({ verb }) => verb)).toContain('heal');
  });

  test('leaves no survivor in a stalemate: every boss can hurt every member', () => {
    const { bosses, party } = builtInScenario(id);
    const weakest = Math.min(...bosses.map(({ attack }) => attack));
    expect(weakest).toBeGreaterThan(Math.max(...party.map(({ defense }) => defense)));
  });
});
