import { sumBy } from 'es-toolkit';
import type { OutcomeKind } from '../game/scoring';
import { percent } from '../game/words';
import { LEAST_COST, NOTICEABLE } from './grades';
import { costOf, expectationOf, totalCost, type Judgement } from './judgement';
import type { Swing } from './schema';

/** Luck is given the blame only when it outweighs the moves this many times. */
const DECISIVE = 2;
const EVEN_ODDS = 0.5;

function startsAfresh(judgement: Judgement, before: Judgement | undefined): boolean {
  const isNewGoal = judgement.goal !== undefined && judgement.goal !== before?.goal;
  return isNewGoal || before?.standing === undefined;
}

/** After each move, how far the standing fell from what could be expected. */
export function swingsOf(judgements: readonly Judgement[]): Swing[] {
  return judgements.flatMap((judgement, index) => {
    const { at, played } = judgement;
    const next = judgements[index + 1];
    if (!played || next?.standing === undefined || startsAfresh(next, judgement)) return [];
    return [{ at, luck: next.standing - expectationOf(played) }];
  });
}

export function totalLuck(swings: readonly Swing[]): number {
  return sumBy(swings, ({ luck }) => luck);
}

/** The last fight, or the play for the last goal, is what lost the game. */
function onLoss(judgements: readonly Judgement[]): string {
  const start = judgements.findLastIndex((each, index) =>
    startsAfresh(each, judgements[index - 1]),
  );
  const stretch = judgements.slice(start);
  const peak = stretch.reduce((highest, { standing = 0 }) => Math.max(highest, standing), 0);
  const decline = stretch.slice(stretch.findLastIndex(({ standing }) => standing === peak));
  const cost = totalCost(decline);
  const luck = totalLuck(swingsOf(decline));
  // Whoever made a mistake took the risk themselves, however the dice then fell.
  const hasErred = [cost, ...stretch.map(costOf)].some((each) => each >= LEAST_COST.mistake);
  if (hasErred || -luck < NOTICEABLE || -luck < DECISIVE * cost) return '';
  if (peak < EVEN_ODDS) return `By the end the odds were against you: ${percent(peak)} at best.`;
  const isSure = decline.every(({ certainty }) => certainty === 'exact');
  return `Luck ${isSure ? '' : 'probably '}decided it: at the end, the rolls cost you far more than your moves did.`;
}

/** Only where every value is a true chance can a win be said to have beaten the odds. */
function onWin(judgements: readonly Judgement[]): string {
  if (judgements.some(({ certainty, played }) => played && certainty !== 'exact')) return '';
  const lowest = judgements.reduce(
    (low, { played }) => Math.min(low, played ? expectationOf(played) : 1),
    1,
  );
  return lowest < EVEN_ODDS && totalLuck(swingsOf(judgements)) > EVEN_ODDS
    ? `Luck was with you: at worst your chance was ${percent(lowest)}.`
    : '';
}

/** A sentence on luck's part in the outcome, or nothing if it had no great part. */
export function onLuck(judgements: readonly Judgement[], outcome: OutcomeKind | undefined): string {
  if (outcome === 'lost') return onLoss(judgements);
  return outcome === 'won' ? onWin(judgements) : '';
}
