import { describe, expect, test } from 'vitest';
import { after, outcomeKindOf, start } from '../../../testing/play';
import { raid } from '../mode';
import { begin } from '../position';
import { rosterOf } from '../roster';
import { totalHp } from '../rules';
import { Arena, BASE, receiverOf, WAIT } from '../search/arena';
import { adviceOn, followCoach } from '../testing/coached';
import { builtInScenario, SCENARIOS } from './scenarios';

const PUZZLES = ['toll-bridge', 'fools-court', 'drowned-chapel', 'ember-throne'];

/** All that a member can repeat, with one wait standing for every action that never has an effect. */
function habitsOf(arena, member) {
  const { fighters, bosses } = arena.roster;
  const hurt = fighters.filter(({ defense }) => member.attack > defense);
  const healed = member.heal > 0 && member.startMana > 0 ? fighters : [];
  return [
    ...hurt.map(({ seat }) => BASE.attack + seat),
    ...healed.map(({ seat }) => BASE.heal + seat),
    ...bosses.map(({ seat }) => BASE.defend + seat),
    WAIT,
  ];
}

function winsByRepeating(arena, opening, turn) {
  const state = opening.slice();
  for (let before = []; !arena.isOver(state);) {
    if (before.length > 0 && before.every((value, cell) => value === state[cell])) return false;
    before = state.slice(0, arena.targets + arena.bosses);
    const now = arena.turn(state);
    while (!arena.isOver(state) && arena.turn(state) === now) {
      arena.advance(state, turn[arena.actor(state) - arena.bosses]);
    }
  }
  return arena.isWon(state);
}

/** Tries every turn, except those that leave alone a boss whom no other boss would attack. */
function someRepeatedTurnWins(content) {
  const arena = new Arena(rosterOf(content));
  const { party, bosses, bossScript } = arena.roster;
  const opening = arena.stateOf(begin({ content }));
  const habits = party.map((member) => habitsOf(arena, member));
  const bossesFight = bossScript.some(({ verb, whom }) => verb !== 'heal' && whom < bosses.length);
  const extend = (turn, spared) => {
    if (spared.length > party.length - turn.length) return false;
    if (turn.length === party.length) return winsByRepeating(arena, opening, turn);
    return habits[turn.length].some((play) => {
      const isSpared = (boss) => play >= BASE.heal || receiverOf(play) !== boss;
      return extend([...turn, play], spared.filter(isSpared));
    });
  };
  return extend([], bossesFight ? [] : bosses.map(({ seat }) => seat));
}

test.each(SCENARIOS)('following the coach makes par in $title', ({ id, par }) => {
  const opening = start(raid, { options: { scenario: id } });
  expect(adviceOn(opening).summary).toContain(`Par is ${par.turns ?? par.bossHp} `);
  const { game, advices } = followCoach(after(opening, ['y']), 'autoplay');
  const { turn, battle } = game.position;
  const result =
    outcomeKindOf(game) === 'won'
      ? { turns: turn + 1 }
      : { bossHp: totalHp(battle, rosterOf(game.setup.content).bosses) };
  expect(result).toEqual(par);
  const standings = advices.map(({ standing }) => standing);
  expect(standings).toEqual(standings.toSorted((one, other) => one - other));
});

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
