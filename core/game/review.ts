import type { Advice, Choice, Coach } from './coach';
import { replay, type History } from './history';
import { outcomeOf } from './outcome';
import type { OutcomeKind } from './scoring';
import { percent } from './words';

/** The coach's view of the position after `at` moves, and of the move that was played from it. */
export interface Judgement {
  readonly at: number;
  readonly certainty: Advice['certainty'];
  readonly standing?: number;
  readonly best?: Choice;
  readonly played?: Choice;
}

export interface Mistake {
  /** The number of moves before it: the point to try again from. */
  readonly at: number;
  readonly cost: number;
  readonly played: Choice;
  readonly best: Choice;
}

export interface Review {
  readonly measure: string;
  readonly certainty: Advice['certainty'];
  readonly standings: readonly (readonly [at: number, standing: number])[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
  readonly verdict: string;
}

const MOST_MISTAKES = 5;
/** A move that costs less than this, on the scale from 0 to 1, is as good as the best. */
const NOTICEABLE = 0.002;
/** Luck is given the credit or the blame only when it outweighs the moves this many times. */
const DECISIVE = 2;
/** Whoever threw away this much took the risk themselves, however the dice then fell. */
const RECKLESS = 0.1;

/** One position at a time, so that the caller can show progress or stop. */
export function* judgeMoves(history: History, coach: Coach): Generator<Judgement> {
  for (const { cursor: at, position, setup } of replay(history)) {
    const { certainty, standing, choices } = coach.advise(position, setup, 'review');
    const move = at < history.cursor ? history.moves[at] : undefined;
    const played = choices.find((choice) => choice.move === move);
    yield { at, certainty, standing, best: choices[0], played };
  }
}

function costOf({ best, played }: Judgement): number {
  return best && played ? Math.max(0, best.value - played.value) : 0;
}

/** What the moves threw away, and how far the rolls then fell from what could be expected. */
function account(stretch: readonly Judgement[]): { cost: number; luck: number } {
  let [cost, luck] = [0, 0];
  stretch.forEach((judgement, index) => {
    const next = stretch[index + 1]?.standing;
    cost += costOf(judgement);
    if (judgement.played && next !== undefined) luck += next - judgement.played.value;
  });
  return { cost, luck };
}

/** From the last high point of the final unbroken run of judged positions, such as the last fight. */
function finalDecline(judgements: readonly Judgement[]): readonly Judgement[] {
  const run = judgements.slice(judgements.findLastIndex((at) => at.standing === undefined) + 1);
  const peak = run.reduce((highest, { standing = 0 }) => Math.max(highest, standing), 0);
  return run.slice(run.findLastIndex(({ standing }) => standing === peak));
}

function onLuck(judgements: readonly Judgement[], outcome: OutcomeKind | undefined): string {
  if (outcome === 'lost') {
    const decline = finalDecline(judgements);
    const { cost, luck } = account(decline);
    if (-luck < NOTICEABLE || -luck < DECISIVE * cost || cost >= RECKLESS) return '';
    const isSure = decline.every(({ certainty }) => certainty === 'exact');
    return `Luck ${isSure ? '' : 'probably '}decided it: the rolls cost you far more than your moves did.`;
  }
  // Only where every value is a true chance can a win be said to have beaten the odds.
  if (judgements.some(({ certainty, played }) => played && certainty !== 'exact')) return '';
  const lowest = judgements.reduce((low, { played }) => Math.min(low, played?.value ?? 1), 1);
  return outcome === 'won' && lowest < 0.5 && account(judgements).luck > 0.5
    ? `Luck was with you: at worst your chance was ${percent(lowest)}.`
    : '';
}

/** Where nothing is rolled, whatever was reached later proves that the earlier moves allowed it. */
function withHindsight(judgements: readonly Judgement[]): Judgement[] {
  let reached = 0;
  const revise = (judgement: Judgement): Judgement => {
    const { played, standing } = judgement;
    const value = Math.max(reached, played?.value ?? 0);
    reached = Math.max(reached, standing ?? 0);
    return {
      ...judgement,
      standing: standing === undefined ? undefined : reached,
      played: played && { ...played, value },
    };
  };
  return judgements.toReversed().map(revise).reverse();
}

export function summariseReview(
  history: History,
  coach: Coach,
  asJudged: readonly Judgement[],
): Review {
  const { mode } = history;
  const judgements = mode.seedless ? withHindsight(asJudged) : asJudged;
  const judged = judgements.filter(({ standing }) => standing !== undefined);
  const mistakes = judgements
    .flatMap((judgement) => {
      const { at, played, best } = judgement;
      const cost = costOf(judgement);
      return played && best && cost >= NOTICEABLE ? [{ at, cost, played, best }] : [];
    })
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MOST_MISTAKES);
  const onMoves = !judgements.some(({ played }) => played)
    ? 'There is no move here that the coach can judge.'
    : mistakes.length === 0
      ? 'The coach finds no better move than those you played.'
      : `Move ${(mistakes[0]?.at ?? 0) + 1} cost the most.`;
  const luck = mode.seedless ? '' : onLuck(judgements, outcomeOf(history)?.kind);
  return {
    measure: coach.measure,
    certainty: judged.every(({ certainty }) => certainty === 'exact') ? 'exact' : 'estimate',
    standings: judged.map(({ at, standing = 0 }) => [at, standing]),
    mistakes,
    verdict: `${onMoves} ${luck}`.trim(),
  };
}
