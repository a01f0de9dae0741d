import { fingerprint } from '../../../content/fingerprint';
import { memoize } from '../../../memoize';
import { rosterOf } from '../classic/roster';
import type { Scenario } from './scenario';

/** Only what decides the battle: another story or player script competes in the same table. */
export const challengeOf = memoize((scenario: Scenario): string => {
  const { fighters, bossScript } = rosterOf(scenario);
  return fingerprint([
    fighters.map((one) => [
      one.name,
      one.isBoss,
      one.maxHp,
      one.startHp,
      one.startMana,
      one.attack,
      one.defense,
      one.heal,
      one.multiAttack,
    ]),
    // A plain line is as it always was here, so that its table of scores stays its own.
    bossScript.map(({ actor, verb, whom, power, when }) =>
      power === undefined && !when ? [actor, verb, whom] : [actor, verb, whom, power, when],
    ),
  ]);
});
