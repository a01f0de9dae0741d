import { meanBy, range, sumBy } from 'es-toolkit';
import { stepChart } from '../game/chart';
import type { Ruleset } from '../game/ruleset';
import type { OutcomeKind } from '../game/scoring';
import type { Phased } from '../game/setup';
import { percent } from '../game/words';
import type { Coach, Moment } from './coach';
import { LEAST_COST, NOTICEABLE } from './grades';
import { costOf, expectationOf, totalCost, type Judgement } from './judgement';
import { rerolled } from './lines';
import type { Swing } from './schema';

/** Luck is given the blame only when it outweighs the moves this many times. */
const DECISIVE = 2;
const EVEN_ODDS = 0.5;

function startsAfresh(judgement: Judgement, before: Judgement | undefined): boolean {
  const isNewGoal = judgement.goal !== undefined && judgement.goal !== before?.goal;
  return isNewGoal || before?.standing === undefined;
}

/** Other runs of the dice, against which an estimate's swing is measured. */
const REROLLS = 5;

/** How the player would have stood had the dice fallen otherwise. Nothing, if the move showed no roll or draw. */
function usualStanding(
  { setup, position, points, at }: Moment,
  rules: Ruleset,
  coach: Coach,
): number | undefined {
  const others = range(REROLLS).flatMap(
    (run) => stepChart(rules, setup, rerolled(position, coach, run), points[at]?.move ?? '') ?? [],
  );
  const seen = (next: Phased): string => JSON.stringify(rerolled(next, coach, 0));
  if (others.every((other) => seen(other.position) === seen(points[at + 1]?.position ?? position)))
    return undefined;
  return meanBy(others, (other) => coach.advise(other.position, setup, 'review').standing ?? 0);
}

/**
 * What each roll gave or took. Where the coach only estimates, a swing may be its own change of mind,
 * so it counts only if it is large, and then only as far as other rolls would have turned out otherwise.
 */
export function swingsOf(
  judgements: readonly Judgement[],
  moments: readonly Moment[],
  rules: Ruleset,
  coach: Coach,
): Swing[] {
  return judgements.flatMap((judgement, index) => {
    const { at, played, certainty } = judgement;
    const next = judgements[index + 1];
    const moment = moments[at];
    if (!played || !moment || next?.standing === undefined || startsAfresh(next, judgement))
      return [];
    const luck = next.standing - expectationOf(played);
    if (certainty === 'exact' && next.certainty === 'exact') return [{ at, luck }];
    const usual =
      Math.abs(luck) >= LEAST_COST.mistake ? usualStanding(moment, rules, coach) : undefined;
    const shown = next.standing - (usual ?? next.standing);
    return shown * luck > 0
      ? [{ at, luck: Math.sign(luck) * Math.min(Math.abs(luck), Math.abs(shown)) }]
      : [];
  });
}

export function totalLuck(swings: readonly Swing[]): number {
  return sumBy(swings, ({ luck }) => luck);
}

/** The last fight, or the play for the last goal, is what lost the game. */
function onLoss(judgements: readonly Judgement[], swings: readonly Swing[]): string {
  const start = judgements.findLastIndex((each, index) =>
    startsAfresh(each, judgements[index - 1]),
  );
  const stretch = judgements.slice(start);
  const peak = stretch.reduce((highest, { standing = 0 }) => Math.max(highest, standing), 0);
  const decline = stretch.slice(stretch.findLastIndex(({ standing }) => standing === peak));
  const cost = totalCost(decline);
  const luck = totalLuck(swings.filter(({ at }) => at >= (decline[0]?.at ?? 0)));
  // Whoever made a mistake took the risk themselves, however the dice then fell.
  const hasErred = [cost, ...stretch.map(costOf)].some((each) => each >= LEAST_COST.mistake);
  if (hasErred || -luck < NOTICEABLE || -luck < DECISIVE * cost) return '';
  if (peak < EVEN_ODDS) return `By the end the odds were against you: ${percent(peak)} at best.`;
  const isSure = decline.every(({ certainty }) => certainty === 'exact');
  return `Luck ${isSure ? '' : 'probably '}decided it: at the end, the rolls cost you far more than your moves did.`;
}

/** Only where every value is a true chance can a win be said to have beaten the odds. */
function onWin(judgements: readonly Judgement[], swings: readonly Swing[]): string {
  if (judgements.some(({ certainty, played }) => played && certainty !== 'exact')) return '';
  const lowest = judgements.reduce(
    (low, { played }) => Math.min(low, played ? expectationOf(played) : 1),
    1,
  );
  return lowest < EVEN_ODDS && totalLuck(swings) > EVEN_ODDS
    ? `Luck was with you: at worst your chance was ${percent(lowest)}.`
    : '';
}

/** A sentence on luck's part in the outcome, or nothing if it had no great part. */
export function onLuck(
  judgements: readonly Judgement[],
  swings: readonly Swing[],
  outcome: OutcomeKind | undefined,
): string {
  if (outcome === 'lost') return onLoss(judgements, swings);
  return outcome === 'won' ? onWin(judgements, swings) : '';
}
