import { inPoints, type Score, type Variant } from '../../game/scoring';
import { counted } from '../../game/words';
import { highestTile } from './board';
import type { Position, TilesSetup } from './position';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  won: 'You made 2048',
  wonAndOver: 'Won, and played out',
  lost: 'Game over',
};

export function endingTitle({ phase }: Position): string | undefined {
  return ENDING_TITLES[phase];
}

export function describe(position: Position): string {
  return `${counted(position.score, 'point')}, top tile ${highestTile(position.board)}`;
}

export function score(position: Position): Score | undefined {
  return position.score > 0 ? inPoints(position.score) : undefined;
}

export function variant({ options: { size } }: TilesSetup): Variant {
  return { key: String(size), label: `${size}×${size}` };
}
