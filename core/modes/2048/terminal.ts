import { highestTile, rowsOf, sizeOf, type Board } from './board';

function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

function drawBoard(board: Board): string[] {
  const width = Math.max(6, String(highestTile(board)).length);
  const rule = `+${`${'-'.repeat(width)}+`.repeat(sizeOf(board))}`;
  const drawRow = (row: number[]): string =>
    `|${row.map((value) => centred(value ? String(value) : '', width)).join('|')}|`;
  return [rule, ...rowsOf(board).flatMap((row) => [drawRow(row), rule])];
}

export function boardStatus(heading: string, board: Board, isOver: boolean): string[] {
  return [heading, ...drawBoard(board), ...(isOver ? ['GAME OVER'] : [])];
}

export function promptOf(moves = '(W)Up (S)Down (A)Left (D)Right'): string {
  return `${moves}\n(R)Restart (Q)Exit`;
}
