import type { Offer, Parsed } from '../../../game/ruleset';
import type { Move } from '../../../game/setup';
import { folded } from '../../../game/words';
import { parseSlide, slideOffers, toSlide, type SlideEvent } from '../commands';
import { SAY } from '../messages';
import type { Position } from './position';

export type TilesEvent = SlideEvent | { type: 'keepGoing' };

export const KEEP_GOING: Offer = { move: 'k', label: 'Keep going', keys: ['k'] };

export function toEvent(move: Move): TilesEvent | undefined {
  return move === KEEP_GOING.move ? { type: 'keepGoing' } : toSlide(move);
}

export function offers({ phase, board }: Position): Offer[] {
  return phase === 'won' ? [KEEP_GOING] : slideOffers(board);
}

export function parse(line: string, { phase, board }: Position): Parsed {
  if (phase !== 'won') return parseSlide(line, board);
  return ['k', 'keep going', 'y', 'yes'].includes(folded(line))
    ? { move: KEEP_GOING.move }
    : { refusal: SAY.howToKeepGoing };
}
