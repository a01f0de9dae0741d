import type { View } from '../../game/mode';
import { rowsOf } from './board';
import type { Position, TilesSetup } from './position';

export function view(
  { board, score, slidesLeft = 0 }: Position,
  { content: lock }: TilesSetup,
): View {
  return { board: rowsOf(board), score, ...(lock && { goal: lock.goal, slidesLeft }) };
}
