import { lastWord, type Advice, type Choice, type Coach, type Effort } from '../../game/coach';
import { highestTile, slide, type Board, type Direction } from './board';
import { KEEP_GOING, SLIDES } from './commands';
import type { Options, Position } from './position';
import { WINNING_TILE } from './rules';
import { healthOfSlides } from './search/health';

const HUNDREDTH = 0.0001;

/** Out of 100, to hundredths, because sound moves often differ by no more. */
function points(health: number): string {
  return health < HUNDREDTH / 2 ? 'under 0.01' : (health * 100).toFixed(2);
}

function rounded(health: number): number {
  return Math.round(health / HUNDREDTH) * HUNDREDTH;
}

function figureOf(health: number, best: number): string {
  if (health === 0) return 'sure to lock';
  // Rounded first, so that the figures on show add up.
  const behind = health < best ? `, ${points(rounded(best) - rounded(health))} behind` : '';
  return `health ${points(health)}${behind}`;
}

function choiceOf(direction: Direction, value: number, figure: string): Choice {
  const { move, label } = SLIDES[direction];
  return { move, label, value, figure };
}

function adviseSlide({ board, phase }: Position, effort: Effort): Advice {
  const { slides, depth } = healthOfSlides(board, effort);
  const [best] = slides;
  if (!best) return lastWord('No move is left.');
  const standing = best.value;
  // The search plays for a long game, and might put off a win that the player can have now.
  const win = slides.find(({ direction }) => phase === 'playing' && wins(board, direction));
  const choices = slides
    .filter((other) => other !== win)
    .map(({ direction, value }) => choiceOf(direction, value, figureOf(value, standing)));
  if (win) {
    return {
      certainty: 'estimate',
      summary: `Slide ${win.direction} to make ${WINNING_TILE} and win.`,
      standing,
      choices: [choiceOf(win.direction, standing, `makes ${WINNING_TILE}`), ...choices],
    };
  }
  const lead = slides.length === 1 ? 'You can only slide' : 'Slide';
  const summary =
    standing === 0
      ? 'Whatever you do, the board will soon lock.'
      : `${lead} ${best.direction}. Looking up to ${depth + 1} moves ahead, the board's health is ${points(standing)} out of 100.`;
  return { certainty: standing === 0 ? 'exact' : 'estimate', summary, standing, choices };
}

function wins(board: Board, direction: Direction): boolean {
  return highestTile(slide(board, direction).board) >= WINNING_TILE;
}

export const tilesCoach: Coach<Options, null, Position> = {
  measure: 'Board health',
  advise(position, _setup, effort) {
    const advice = adviseSlide(position, effort);
    if (position.phase !== 'won') return advice;
    const { move, label } = KEEP_GOING;
    const value = advice.standing ?? 0;
    return {
      ...advice,
      summary: `You have made ${WINNING_TILE}. Keep going for a higher score.`,
      choices: [{ move, label, value, figure: figureOf(value, value) }],
    };
  },
};
