import type { Move, Offer, Parsed } from '../../game/mode';
import { folded } from '../../game/words';
import { canSlide, DIRECTIONS, type Direction } from './board';
import type { Position } from './position';

export type TilesEvent = { type: 'slide'; direction: Direction } | { type: 'keepGoing' };

export const SLIDES: Record<Direction, Offer> = {
  up: { move: 'u', label: 'Up', keys: ['KeyW', 'ArrowUp'] },
  down: { move: 'd', label: 'Down', keys: ['KeyS', 'ArrowDown'] },
  left: { move: 'l', label: 'Left', keys: ['KeyA', 'ArrowLeft'] },
  right: { move: 'r', label: 'Right', keys: ['KeyD', 'ArrowRight'] },
};
export const KEEP_GOING: Offer = { move: 'k', label: 'Keep going', keys: ['k'] };

const TYPED_LETTERS: Record<Direction, string> = { up: 'w', down: 's', left: 'a', right: 'd' };

export function directionOf(move: Move): Direction | undefined {
  return DIRECTIONS.find((direction) => SLIDES[direction].move === move);
}

export function toEvent(move: Move): TilesEvent | undefined {
  if (move === KEEP_GOING.move) return { type: 'keepGoing' };
  const direction = directionOf(move);
  return direction && { type: 'slide', direction };
}

export function offers({ phase, board }: Position): Offer[] {
  if (phase === 'won') return [KEEP_GOING];
  if (phase === 'open' || phase === 'jammed') return [];
  return DIRECTIONS.filter((direction) => canSlide(board, direction)).map((open) => SLIDES[open]);
}

export function parse(line: string, { phase, board }: Position): Parsed {
  const word = folded(line);
  if (phase === 'won') {
    return ['k', 'keep going', 'y', 'yes'].includes(word)
      ? { move: KEEP_GOING.move }
      : { refusal: 'You have won. Press K to keep going.' };
  }
  const direction = DIRECTIONS.find((named) => word === named || word === TYPED_LETTERS[named]);
  if (!direction) return { refusal: 'Slide with W, A, S or D.' };
  return canSlide(board, direction)
    ? { move: SLIDES[direction].move }
    : { refusal: `Nothing can slide ${direction}.` };
}
