import { expect, test } from 'vitest';
import { rosterOf } from '../roster';
import { bossesAct, isAlive, memberActs, nextMember, totalHp, verdict } from '../rules';
import { VERBS } from '../scenario';
import { skirmishes } from '../testing/skirmishes';
import { BASE } from './arena';
import { isExact } from './judge';
import { isVictory, victoryIn } from './merit';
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
      seen.set(key, Math.max(...commandsOf(roster).map((one) => bestAfter(position, one))));
    }
    return seen.get(key);
  }

  function bestAfter({ battle: before, turn, actor }, command) {
    const acted = memberActs(before, roster, actor, command).position;
    if (verdict(acted, roster)) return ending(acted, turn);
    const next = nextMember(acted, roster, actor);
    if (next !== undefined) return best({ battle: acted, turn, actor: next });
    const battle = bossesAct(acted, roster).position;
    if (verdict(battle, roster)) return ending(battle, turn + 1);
    return best({ battle, turn: turn + 1, actor: nextMember(battle, roster) });
  }
  return { best, bestAfter };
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
      for (const [{ plan, ceiling }, merit] of [[best, truth.best(position)], ...judged]) {
        expect(plan.merit).toBeLessThanOrEqual(merit);
        expect(ceiling).toBeGreaterThanOrEqual(merit);
      }
      expect(plays.get(next).plan.merit).toBe(best.plan.merit);
      if (!isExact(best)) tally.estimates++;
      if (work < 1e9) continue;
      expect(judged.filter(([judgement]) => isExact(judgement))).toHaveLength(commands.length);
      tally[isVictory(best.plan.merit) ? 'victories' : 'defeats']++;
    }
  }
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(15);
});
