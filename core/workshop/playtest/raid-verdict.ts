import { counted } from '../../game/words';
import { begin } from '../../modes/raid/classic/position';
import { rosterOf } from '../../modes/raid/classic/roster';
import type { Scenario } from '../../modes/raid/content/scenario';
import { isExact } from '../../modes/raid/search/judge';
import { isVictory, turnsOf } from '../../modes/raid/search/rating';
import { Solver } from '../../modes/raid/search/solver';
import { onProspects, TOO_LONG } from '../../modes/raid/search/wording';
import { battleFingerprint } from '../../modes/raid/yaml/par-check';
import { set } from '../text/edits';
import type { Verdict } from './verdict';

/** The solver takes up where it left off, so its work is given in rounds of about a third of a second. */
const ROUNDS = 10;
const WORK_OF_A_ROUND = 30_000_000;

/** Nothing in a raid is left to chance, so it is searched and not played. */
export function judgeRaid(scenario: Scenario, progress: (share: number) => void): Verdict {
  const roster = rosterOf(scenario);
  const solver = new Solver(roster);
  const position = begin({ seed: '', options: { scenario: 'bob' }, content: scenario });
  let { best } = solver.analyse(position, [], WORK_OF_A_ROUND);
  for (let round = 1; round < ROUNDS && best && !isExact(best); round++) {
    progress(round / ROUNDS);
    best = solver.analyse(position, [], WORK_OF_A_ROUND).best;
  }
  if (!best) return { headline: TOO_LONG, remarks: [] };
  const { rating, margin } = best.plan;
  const par = { turns: turnsOf(rating), hp: margin, for: battleFingerprint(scenario) };
  const defeat = isVictory(best.ceiling) ? 'No way to win was found.' : 'It cannot be won.';
  return {
    headline: isVictory(rating)
      ? `It can be won. Par is ${counted(turnsOf(rating), 'turn')}.`
      : defeat,
    remarks: [onProspects(best, roster)],
    ...(isVictory(rating) &&
      par.turns !== scenario.par?.turns && {
        offer: { label: 'Make it the par', edit: set(['par'], par) },
      }),
  };
}
