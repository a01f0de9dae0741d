import type { Offer, Parsed } from '../../game/ruleset';
import type { Move } from '../../game/setup';
import { folded } from '../../game/words';
import { canSlide, DIRECTIONS, type Board, type Direction } from './board';
import { SAY } from './messages';

export interface SlideEvent {
  readonly type: 'slide';
  readonly direction: Direction;
}

export const SLIDES: Record<Direction, Offer> = {
  up: { move: 'u', label: 'Up', keys: ['KeyW', 'ArrowUp'] },
  down: { move: 'd', label: 'Down', keys: ['KeyS', 'ArrowDown'] },
  left: { move: 'l', label: 'Left', keys: ['KeyA', 'ArrowLeft'] },
  right: { move: 'r', label: 'Right', keys: ['KeyD', 'ArrowRight'] },
};

const TYPED_LETTERS: Record<Direction, string> = { up: 'w', down: 's', left: 'a', right: 'd' };

export function directionOf(move: Move): Direction | undefined {
  return DIRECTIONS.find((direction) => SLIDES[direction].move === move);
}

export function toSlide(move: Move): SlideEvent | undefined {
  const direction = directionOf(move);
  return direction && { type: 'slide', direction };
}

export function slideOffers(board: Board): Offer[] {
  return DIRECTIONS.filter((direction) => canSlide(board, direction)).map((open) => SLIDES[open]);
}

export function parseSlide(line: string, board: Board): Parsed {
  const word = folded(line);
  const direction = DIRECTIONS.find((named) => word === named || word === TYPED_LETTERS[named]);
  if (!direction) return { refusal: SAY.howToSlide };
  return canSlide(board, direction)
    ? { move: SLIDES[direction].move }
    : { refusal: SAY.cannotSlide({ direction }) };
}
