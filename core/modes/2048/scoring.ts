import { inPoints, type Outcome, type Score, type Variant } from '../../game/standing';
import { counted } from '../../game/words';
import { highestTile } from './board';
import type { Position, TilesSetup } from './position';

const OUTCOMES: Record<Position['phase'], Outcome | undefined> = {
  playing: undefined,
  playingOn: undefined,
  won: { kind: 'won', title: 'You made 2048' },
  wonAndOver: { kind: 'won', title: 'Won, and played out' },
  lost: { kind: 'lost', title: 'Game over' },
};

export function outcome({ phase }: Position): Outcome | undefined {
  return OUTCOMES[phase];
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
