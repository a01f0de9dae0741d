import { expect, test } from 'vitest';
import { rosterOf } from '../classic/roster';
import { bossesAct, isAlive, memberActs, nextMember, totalHp, verdict } from '../classic/rules';
import { VERBS } from '../content/scenario';
import { begun } from '../testing/battles';
import { skirmishes } from '../testing/skirmishes';
import { Arena, BASE } from './arena';
import { ceilingOf } from './ceiling';
import { isExact } from './judge';
import { isVictory, victoryIn } from './rating';
import { outlookOf } from './outlook';
import { Solver } from './solver';

const commandsOf = ({ fighters }) =>
  VERBS.flatMap((verb) => fighters.map(({ seat }) => ({ verb, whom: seat })));

/** Every action on everyone, by the game's own rules, with nothing pruned. */
function bruteForce(roster) {
  const seen = new Map();
  const ending = (battle, turn) =>
    verdict(battle, roster) === 'victory' ? victoryIn(turn + 1) : -totalHp(battle, roster.bosses);

  function best(position) {
    const { battle, turn, actor } = position;
    const key = `${battle.hp}/${battle.mana}/${battle.target.slice(0, roster.bosses.length)}/${turn}/${actor}`;
    if (!seen.has(key)) {
      const rating = Math.max(...commandsOf(roster).map((one) => bestAfter(position, one)));
      seen.set(key, { position, rating });
    }
    return seen.get(key).rating;
  }

  function bestAfter({ battle: before, turn, actor }, command) {
    const acted = memberActs(before, roster, actor, command).position;
    if (verdict(acted, roster)) return ending(acted, turn);
    const next = nextMember(acted, roster, actor);
    if (next !== undefined) return best({ battle: acted, turn, actor: next });
    const battle = bossesAct(acted, roster, turn + 1).position;
    if (verdict(battle, roster)) return ending(battle, turn + 1);
    return best({ battle, turn: turn + 1, actor: nextMember(battle, roster) });
  }
  return { best, bestAfter, seen };
}

/** Of all the positions that the brute force met, those that can end better than their ceiling. */
function overCeiling(roster, opening, { seen }) {
  const arena = new Arena(roster);
  const ceiling = ceilingOf(arena, outlookOf(arena, arena.stateOf(opening)));
  return [...seen.values()].filter(
    ({ position, rating }) => rating > ceiling(arena.stateOf(position)),
  );
}

test('agrees with a brute force where it says exact, and brackets it on any budget', () => {
  const tally = { victories: 0, defeats: 0, estimates: 0 };
  for (const { position, setup } of skirmishes(120, 2)) {
    const roster = rosterOf(setup.content);
    const truth = bruteForce(roster);
    const commands = commandsOf(roster).filter(({ whom }) => isAlive(position.battle, whom));
    const asked = commands.map(({ verb, whom }) => BASE[verb] + whom);
    for (const work of [1e3, 1e4, 1e5, 1e9]) {
      const { best, plays, next } = new Solver(roster).analyse(position, asked, work);
      const judged = commands
        .map((command, index) => [plays.get(asked[index]), truth.bestAfter(position, command)])
        .filter(([judgement]) => judgement);
      for (const [{ plan, ceiling }, rating] of [[best, truth.best(position)], ...judged]) {
        expect(plan.rating).toBeLessThanOrEqual(rating);
        expect(ceiling).toBeGreaterThanOrEqual(rating);
      }
      expect(plays.get(next).plan.rating).toBe(best.plan.rating);
      if (!isExact(best)) tally.estimates++;
      if (work < 1e9) continue;
      expect(judged.filter(([judgement]) => isExact(judgement))).toHaveLength(commands.length);
      tally[isVictory(best.plan.rating) ? 'victories' : 'defeats']++;
    }
    expect(overCeiling(roster, position, truth)).toEqual([]);
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(15);
});

test('the ceiling counts the heals that keep an attacker alive as the target', () => {
  const { position, setup } = begun({
    party: 'Rogue;Rook;20;0;0\nPriest;Pia;0;0;20',
    boss: 'Ogre;40;0;0;0;0',
    bossScript: 'Ogre;attack;target',
  });
  const roster = rosterOf(setup.content);
  const truth = bruteForce(roster);
  expect(new Solver(roster).analyse(position, [], 1e6).best.ceiling).toBe(truth.best(position));
  expect(overCeiling(roster, position, truth)).toEqual([]);
});

test('a member falls on their sword, when outliving the rest would let the boss heal', () => {
  const { position, setup } = begun({
    classes: 'Frail;50;0;200\nStout;100;0;200',
    party: 'Frail;Ash;200;0;0\nStout;Oak;100;0;0',
    boss: 'Ogre;0;150;100;100;30',
    bossScript: 'Ogre;attack;all\nOgre;heal;Ogre',
  });
  const roster = rosterOf(setup.content);
  expect(bruteForce(roster).best(position)).toBe(-400);
  const { best } = new Solver(roster).analyse(position, [], 1e6);
  expect([best.plan.rating, best.ceiling]).toEqual([-400, -400]);
});

test.each([
  ['A;attack;target\nA;attack;Pia\nB;heal;A', true],
  ['B;heal;A\nB;heal;B', false],
  ['B;heal;target', false],
  ['B;heal;Pia', false],
  ['A;attack;B', false],
  ['A;attack;target\nB;defend;A', false],
])('under the script %j, more health for the party is surely better: %s', (bossScript, isPlain) => {
  const { position, setup } = begun({ boss: 'A;20;0;0;0;0\nB;0;9;0;90;0', bossScript });
  const arena = new Arena(rosterOf(setup.content));
  expect(outlookOf(arena, arena.stateOf(position)).isPlain).toBe(isPlain);
});
