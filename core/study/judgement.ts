import { sumBy } from 'es-toolkit';
import type { Advice, Choice } from './coach';
import { LEAST_COST, NOTICEABLE } from './grades';

/** The coach's view of the position after `at` moves, and of the move that was played from it. */
export interface Judgement extends Omit<Advice, 'summary'> {
  readonly at: number;
  readonly played?: Choice;
}

/** Rounded, so that a cost which lies on a grade's threshold is not lost to floating point. */
export function shortfall(best: Choice | undefined, other: Choice | undefined): number {
  return best && other ? Math.max(0, Number((best.value - other.value).toFixed(12))) : 0;
}

export function costOf({ choices, played }: Judgement): number {
  return shortfall(choices[0], played);
}

export function totalCost(judgements: readonly Judgement[]): number {
  return sumBy(judgements, (judgement) => costOf(judgement));
}

/** What a move could have cost, up to a blunder's worth; or what it did cost, if that is more. */
function stakeOf(judgement: Judgement): number {
  const { choices, played } = judgement;
  const worst = Math.min(LEAST_COST.blunder, shortfall(choices[0], choices.at(-1)));
  return played ? Math.max(worst, costOf(judgement)) : 0;
}

/**
 * Of all that the moves could have thrown away, the share that they kept. Forced moves and lost
 * positions have nothing at stake, and so cannot pad it.
 */
export function accuracyOf(judgements: readonly Judgement[]): {
  accuracy: number;
  decisions: number;
} {
  const decisions = judgements.filter((judgement) => stakeOf(judgement) >= NOTICEABLE);
  const stake = sumBy(decisions, (judgement) => stakeOf(judgement));
  const kept = stake > 0 ? 1 - totalCost(decisions) / stake : 1;
  return { accuracy: Math.round(1000 * kept) / 10, decisions: decisions.length };
}

export function expectationOf({ expected, value }: Choice): number {
  return expected ?? value;
}

/** Where nothing is rolled, whatever was reached later proves that the earlier moves allowed it. */
export function withHindsight(judgements: readonly Judgement[]): Judgement[] {
  let reached = 0;
  let proof: Choice | undefined;
  const revise = (judgement: Judgement): Judgement => {
    const { standing, choices } = judgement;
    let { played } = judgement;
    if (played && reached > expectationOf(played)) {
      const { figure, raw } = proof ?? played;
      played = { ...played, value: reached, expected: reached, figure, raw };
    }
    if (standing === undefined) return { ...judgement, played };
    if (standing >= reached) [reached, proof] = [standing, choices[0]];
    return { ...judgement, standing: reached, played };
  };
  return judgements.toReversed().map(revise).reverse();
}
