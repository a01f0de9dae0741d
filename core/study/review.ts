import { fingerprint } from '../content/fingerprint';
import { replay, type History } from '../game/history';
import type { Move } from '../game/setup';
import { outcomeOf } from '../game/situation';
import { figure } from '../game/words';
import { memoize } from '../memoize';
import type { Choice, Coach, Moment, Point } from './coach';
import { gradeOf, LEAST_COST, NEARLY_AS_GOOD, NOTICEABLE } from './grades';
import {
  accuracyOf,
  costOf,
  shortfall,
  totalCost,
  withHindsight,
  type Judgement,
} from './judgement';
import { lessonsOf, praiseOf } from './lessons';
import { onLuck, swingsOf, totalLuck } from './luck';
import { REVIEW_VERSION, type Mistake, type Review } from './schema';

const momentsOf = memoize((history: History): Moment[] => {
  const { setup, moves, cursor } = history;
  const points: Point[] = Array.from(replay(history), ({ position, happened }, at) => ({
    position,
    happened,
    move: at < cursor ? moves[at] : undefined,
  }));
  return points.map(({ position }, at) => ({ setup, position, points, at }));
});

/** One position at a time, so that the caller can show progress or stop. */
export function* judgeMoves(history: History, coach: Coach): Generator<Judgement> {
  for (const moment of momentsOf(history)) {
    const { position, setup, points, at } = moment;
    const { certainty, standing, goal, choices } =
      coach.judge?.(moment) ?? coach.advise(position, setup, 'review');
    const played = choices.find(({ move }) => move === points[at]?.move);
    yield { at, certainty, standing, goal, choices, played };
  }
}

function stored({ move, label, value, figure }: Choice): Mistake['played'] {
  return { move, label, value, figure };
}

function mistakeIn(judgement: Judgement, history: History, coach: Coach): Mistake | undefined {
  const { at, played, choices } = judgement;
  const [best] = choices;
  const cost = costOf(judgement);
  const grade = gradeOf(cost);
  const moment = momentsOf(history)[at];
  if (!grade || !played || !best || !moment) return undefined;
  const { reason, hint, where, habit, isDebatable } = coach.explain(moment, { played, best });
  const within = (margin: number): Move[] =>
    choices.filter((choice) => shortfall(best, choice) < margin).map(({ move }) => move);
  // A move that is not on offer is only another way to type one that is.
  const offered = history.rules.offers(moment.position, moment.setup).map(({ move }) => move);
  const answers = within(LEAST_COST.inaccuracy).filter((move) => offered.includes(move));
  return {
    at,
    where: where ?? numbered(at),
    grade,
    cost,
    reason,
    hint,
    played: stored(played),
    best: stored(best),
    goodMoves: within(NEARLY_AS_GOOD),
    isClear: grade !== 'inaccuracy' && answers.length === 1 && !isDebatable,
    habit,
  };
}

function numbered(at: number): string {
  return `Move ${figure(at + 1)}`;
}

/** "Move 34 (Wick, turn 4)". */
export function titleOf({ at, where }: Mistake): string {
  return where === numbered(at) ? where : `${numbered(at)} (${where})`;
}

function onMoves(judgements: readonly Judgement[], [costliest]: readonly Mistake[]): string {
  if (costliest) return `${titleOf(costliest)} cost the most.`;
  if (!judgements.some(({ played }) => played)) {
    return 'There is no move here that the coach can judge.';
  }
  return judgements.some((judgement) => costOf(judgement) >= NOTICEABLE)
    ? 'Some moves could have been a little better, but no single one cost much.'
    : 'The coach finds no better move than those you played.';
}

function fingerprintOf({ mode, setup, moves, cursor }: History): string {
  return fingerprint([mode.id, setup.seed, setup.options, moves.slice(0, cursor)]);
}

/** Whether a kept review is still that of this game, which may since have gone on or back. */
export function isReviewOf(review: Review, history: History): boolean {
  return review.fingerprint === fingerprintOf(history);
}

export function summariseReview(
  history: History,
  coach: Coach,
  asJudged: readonly Judgement[],
): Review {
  const { seedless } = history.mode;
  const judgements = seedless ? withHindsight(asJudged) : asJudged;
  const judged = judgements.filter(({ standing }) => standing !== undefined);
  const mistakes = judgements
    .flatMap((judgement) => mistakeIn(judgement, history, coach) ?? [])
    .sort((one, other) => other.cost - one.cost);
  const isLuckless = history.rules.isLuckless?.(history.setup);
  const swings = isLuckless ? [] : swingsOf(judgements, momentsOf(history), history.rules, coach);
  const luck = isLuckless ? '' : onLuck(judgements, swings, outcomeOf(history)?.kind);
  return {
    version: REVIEW_VERSION,
    fingerprint: fingerprintOf(history),
    measure: coach.measureOf?.(history.setup) ?? coach.measure,
    certainty: judged.every(({ certainty }) => certainty === 'exact') ? 'exact' : 'estimate',
    standings: judged.map(({ at, standing = 0 }) => [at, standing]),
    ...accuracyOf(judgements),
    cost: totalCost(judgements),
    luck: totalLuck(swings),
    swings: swings.filter((swing) => Math.abs(swing.luck) >= LEAST_COST.blunder),
    mistakes,
    lessons: lessonsOf(mistakes, coach),
    praise: praiseOf(judgements),
    verdict: `${onMoves(judgements, mistakes)} ${luck}`.trim(),
  };
}

/** `progress` hears what share of the moves has been judged. */
export function reviewGame(
  history: History,
  coach: Coach,
  progress?: (share: number) => void,
): Review {
  const judgements: Judgement[] = [];
  for (const judgement of judgeMoves(history, coach)) {
    judgements.push(judgement);
    progress?.(judgements.length / (history.cursor + 1));
  }
  return summariseReview(history, coach, judgements);
}
