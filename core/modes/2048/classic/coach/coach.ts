import { percent } from '../../../../game/words';
import { present } from '../../../../present';
import {
  lastWord,
  ranked,
  type Advice,
  type Choice,
  type Coach,
  type Effort,
} from '../../../../study/coach';
import { LEAST_COST } from '../../../../study/grades';
import { shortfall } from '../../../../study/judgement';
import { freeCells, sizeOf, slide, type Board } from '../../board';
import { outlooksOf, type Outlook } from '../../coach/chance/outlook';
import { TILE_HABITS } from '../../coach/habits';
import { explain, spoilsOrder } from '../../coach/reasons/explain';
import { rankWithin } from '../../coach/search/rank';
import { directionOf, SLIDES } from '../../commands';
import { goalOf, holdsGoal } from '../../goal';
import { WINNING_TILE } from '../../rules';
import { KEEP_GOING } from '../commands';
import type { Happening, Options, Position } from '../position';

const SURE_TO_LOCK = 'sure to lock';

function choiceOf({ direction, chance }: Outlook, figure: string): Choice {
  const { move, label } = SLIDES[direction];
  return { move, label, value: chance, figure };
}

function figureOf(chance: number, goal: number): string {
  if (chance === 0) return SURE_TO_LOCK;
  return chance === 1 ? `makes ${goal}` : `${percent(chance)} to make ${goal}`;
}

function summaryOf({ direction, chance }: Outlook, goal: number, isForced: boolean): string {
  if (chance === 0) return 'Whatever you do, the board will soon lock.';
  if (chance === 1) {
    return `Slide ${direction} to make ${goal}${goal === WINNING_TILE ? ' and win' : ''}.`;
  }
  const lead = isForced ? 'You can only slide' : 'Slide';
  return `${lead} ${direction}. From there a steady player makes ${goal} in ${percent(chance)} of games.`;
}

function adviseTowardsGoal(board: Board, effort: Effort): Advice {
  const goal = goalOf(board);
  const outlooks = outlooksOf(board, effort);
  const [best] = outlooks;
  if (!best) return lastWord('No move is left.');
  return {
    certainty: Number.isInteger(best.chance) ? 'exact' : 'estimate',
    summary: summaryOf(best, goal, outlooks.length === 1),
    standing: best.chance,
    choices: outlooks.map((outlook) => choiceOf(outlook, figureOf(outlook.chance, goal))),
  };
}

/** Nothing can take the goal away, so no move costs anything. The search plays on for points. */
function advisePastGoal(board: Board, effort: Effort): Advice {
  const slides = rankWithin(board, effort, false);
  const [best] = slides;
  if (!best) return lastWord('No move is left.', true);
  const made = `made ${goalOf(board)}`;
  return {
    certainty: 'estimate',
    summary: `You have ${made}, the goal on this board. Slide ${best.direction} to play on for points.`,
    standing: 1,
    choices: slides.map(({ direction, value }) =>
      choiceOf({ direction, chance: 1 }, value === 0 ? SURE_TO_LOCK : 'plays on'),
    ),
  };
}

const ON_WINNING: Advice = {
  certainty: 'exact',
  summary: `You have made ${WINNING_TILE}. Keep going, and the next goal is ${2 * WINNING_TILE}.`,
  standing: 1,
  goal: String(WINNING_TILE),
  choices: [{ move: KEEP_GOING.move, label: KEEP_GOING.label, value: 1, figure: 'plays on' }],
};

/** On these boards the goal is all but certain until they are nearly full, so its chance tells nothing. */
const LARGEST_WITH_ODDS = 4;

function roomOn(board: Board): number {
  return freeCells(board).length / board.length;
}

/** Where the chances cannot tell two slides apart, the order of the board does. */
function byOrder(advice: Advice, board: Board): Advice {
  const [best, ...others] = advice.choices;
  if (!best) return advice;
  const hasOdds = sizeOf(board) <= LARGEST_WITH_ODDS || best.value < 0.9;
  const judged = (played: Choice): Choice => {
    const isSlight = shortfall(best, played) < LEAST_COST.inaccuracy;
    const isUntidy = isSlight && played !== best && spoilsOrder(board, { played, best });
    const figure = isUntidy
      ? 'spoils the board’s order'
      : !hasOdds && isSlight
        ? 'keeps the board in order'
        : played.figure;
    return {
      ...played,
      figure,
      expected: played.value,
      value: isUntidy ? Math.max(best.value - LEAST_COST.inaccuracy, best.value / 2) : played.value,
    };
  };
  const choices = [judged(best), ...ranked(others.map(judged))];
  if (sizeOf(board) <= LARGEST_WITH_ODDS) return { ...advice, choices };
  const roomAfter = ({ move }: Choice): number =>
    roomOn(slide(board, present(directionOf(move))).board);
  return {
    certainty: 'estimate',
    summary: hasOdds ? advice.summary : `Slide ${best.label.toLowerCase()}.`,
    standing: roomOn(board),
    choices: choices.map((choice) => ({ ...choice, expected: roomAfter(choice) })),
  };
}

export const tilesCoach: Coach<Options, null, Position, Happening> = {
  measure: 'A good player’s chance from here',
  measureOf: ({ options }) =>
    options.size > LARGEST_WITH_ODDS ? 'How much of the board is free' : undefined,
  habits: TILE_HABITS,
  advise({ board, phase }, _setup, effort) {
    if (phase === 'won') return ON_WINNING;
    const advice = holdsGoal(board)
      ? advisePastGoal(board, effort)
      : byOrder(adviseTowardsGoal(board, effort), board);
    return { ...advice, goal: String(goalOf(board)) };
  },
  explain: ({ position }, comparison) => explain(position.board, comparison),
};
