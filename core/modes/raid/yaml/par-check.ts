// A raid's file may state a par, which any later change to the raid can make false.
import { sumBy } from 'es-toolkit';
import { fingerprint } from '../../../content/fingerprint';
import { counted } from '../../../game/words';
import { openingPosition } from '../classic/position';
import { rosterOf } from '../classic/roster';
import type { Scenario } from '../content/scenario';
import { isVictory, turnsOf } from '../search/rating';
import { Solver } from '../search/solver';
import type { RaidFile } from './schema';

/** About a tenth of a second, since the workshop checks a raid after every pause in typing. */
const WORK = 10_000_000;

/** Changes with whatever decides the battle, and not with a name. */
export function battleFingerprint(scenario: Scenario): string {
  const { fighters, bossScript } = rosterOf(scenario);
  const figures = fighters.map((one) => [
    one.isBoss,
    one.maxHp,
    one.startHp,
    one.startMana,
    one.attack,
    one.defense,
    one.heal,
    one.multiAttack,
  ]);
  return fingerprint([figures, bossScript]).slice(0, 8);
}

/** Why this is not the raid's par, if that can be shown. */
export function objectionToPar(
  par: NonNullable<RaidFile['par']>,
  scenario: Scenario,
): string | undefined {
  if (par.for !== undefined && par.for !== battleFingerprint(scenario)) {
    return 'the raid has changed since it was set';
  }
  const roster = rosterOf(scenario);
  if (par.hp > sumBy(roster.party, ({ maxHp }) => maxHp))
    return 'the party has less health than that';
  const { best } = new Solver(roster).analyse(openingPosition(scenario), [], WORK);
  if (!best) return undefined;
  if (!isVictory(best.ceiling)) return 'the raid cannot be won';
  const fewest = turnsOf(best.ceiling);
  return fewest > par.turns ? `no victory takes fewer than ${counted(fewest, 'turn')}` : undefined;
}
