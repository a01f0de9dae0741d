import type { View } from '../../game/mode';
import { rowsOf } from './board';
import type { Position } from './position';

export function view({ board, score }: Position): View {
  return { board: rowsOf(board), score };
}
