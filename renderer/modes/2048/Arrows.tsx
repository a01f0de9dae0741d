import type { ReactNode } from 'react';
import { DIRECTIONS, type Direction } from '../../../core/modes/2048/board';
import { SLIDES } from '../../../core/modes/2048/commands';
import { useMarks } from '../../game/game-context';
import { MoveArrow } from '../../table/MoveArrow';

const STEPS: Record<Direction, readonly [across: number, down: number]> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** From near the middle of the board towards an edge. */
export function Arrows(): ReactNode {
  return useMarks().map(({ kind, move }) => {
    const direction = DIRECTIONS.find((each) => SLIDES[each].move === move);
    if (!direction) return null;
    const [across, down] = STEPS[direction];
    const at = (reach: number) => [50 + reach * across, 50 + reach * down] as const;
    return <MoveArrow key={kind} kind={kind} from={at(5)} to={at(38)} />;
  });
}
