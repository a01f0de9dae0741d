import type { Terminal } from '../../game/mode';
import { highestTile, isStuck, rowsOf, sizeOf, type Board } from './board';
import type { Position, TilesSetup } from './position';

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

export const terminal: Terminal<Position, TilesSetup> = {
  status: ({ phase, board, score, slidesLeft = 0 }, { content: lock }) => [
    lock ? `MAKE: ${lock.goal}  SLIDES LEFT: ${slidesLeft}` : `SCORE: ${score}`,
    ...drawBoard(board),
    ...((lock ? phase === 'jammed' : isStuck(board)) ? ['GAME OVER'] : []),
  ],
  question: ({ phase }) =>
    `${phase === 'won' ? '(K)Keep going' : '(W)Up (S)Down (A)Left (D)Right'}\n(R)Restart (Q)Exit`,
  // The board says the rest.
  line: ({ text, tone }) => (tone === 'heading' ? text : undefined),
};
