import type { Sequel } from '../../game/mode';
import { inPoints, type Score, type Variant } from '../../game/scoring';
import { counted } from '../../game/words';
import { highestTile } from './board';
import { DANGERS } from './lock/content';
import type { Options, Position, TilesSetup } from './position';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  won: 'You made 2048',
  wonAndOver: 'Won, and played out',
  lost: 'Game over',
  open: 'The lock opens',
  jammed: 'The lock jams',
};

export function endingTitle({ phase }: Position): string | undefined {
  return ENDING_TITLES[phase];
}

export function describe({ score, board, slidesLeft }: Position): string {
  const progress =
    slidesLeft === undefined ? counted(score, 'point') : `${counted(slidesLeft, 'slide')} left`;
  return `${progress}, top tile ${highestTile(board)}`;
}

export function score({ phase, score: points, slidesLeft }: Position): Score | undefined {
  if (slidesLeft === undefined) return points > 0 ? inPoints(points) : undefined;
  if (phase !== 'open') return undefined;
  return { rank: [slidesLeft], label: `${counted(slidesLeft, 'slide')} to spare` };
}

export function variant({
  options: { size, lock },
  content,
}: Pick<TilesSetup, 'options' | 'content'>): Variant {
  if (lock) return { key: `lock-${lock}`, label: `Lock ${lock}` };
  return content
    ? { key: 'lock', label: 'A lock' }
    : { key: String(size), label: `${size}×${size}` };
}

export function sequel({ phase }: Position, { options }: TilesSetup): Sequel<Options> | undefined {
  const next = DANGERS.find((danger) => danger - 1 === options.lock);
  return next && phase === 'open' ? { label: 'A harder lock', options: { lock: next } } : undefined;
}
