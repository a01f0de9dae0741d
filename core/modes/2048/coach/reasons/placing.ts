// Reasons about where the large tiles stand.
import { highestTile, type Board, type Slide } from '../../board';
import {
  cellsAround,
  CORNER,
  edgesAt,
  isTopCornered,
  legalSlides,
  MIDDLE,
  overNewTiles,
  wedgesOf,
} from './facts';
import { howOften, type Mistake, type Reason } from './reason';

/** It hardly matters where a tile below this stands. */
const LARGE = 32;
const LEAST_RISK = 0.15;

const aTile = (tile: number): string => `${String(tile).startsWith('8') ? 'an' : 'a'} ${tile}`;

/** The large tiles of which there is just one, before the move and after either slide. Largest first. */
function singleTiles({ board, played, best }: Mistake): number[] {
  const isSingle = (tile: number): boolean =>
    [board, played.board, best.board].every((tiles) => edgesAt(tiles, tile).length === 1);
  return board.filter((tile) => tile >= LARGE && isSingle(tile)).sort((one, other) => other - one);
}

/** The largest tile, where "your 512" can mean only that one. */
function singleTop(mistake: Mistake): number | undefined {
  const [top] = singleTiles(mistake);
  const { played, best } = mistake;
  return top === highestTile([...played.board, ...best.board]) ? top : undefined;
}

export const leavesCorner: Reason = (mistake) => {
  const { board, played, best } = mistake;
  const top = highestTile(board);
  if (top < LARGE || top !== highestTile([...played.board, ...best.board])) return undefined;
  if (isTopCornered(played.board) || !isTopCornered(best.board)) return undefined;
  const tile = singleTop(mistake) ? `your ${top}` : aTile(top);
  return {
    reason: isTopCornered(board)
      ? `This pulls ${tile} out of its corner.`
      : `${best.label} puts ${tile} in a corner, and ${played.label} does not.`,
    hint: `Where is ${tile} safest?`,
  };
};

export const forcesOutOfCorner: Reason = (mistake) => {
  const { played, best } = mistake;
  const top = singleTop(mistake);
  if (!top || !isTopCornered(played.board) || !isTopCornered(best.board)) return undefined;
  const keepsCorner = ({ board }: Slide): boolean => edgesAt(board, top).includes(CORNER);
  const riskAfter = (slid: Board): number =>
    overNewTiles(slid, (board) => {
      const replies = legalSlides(board);
      return Number(replies.length > 0 && !replies.some(keepsCorner));
    });
  const risk = riskAfter(played.board);
  if (risk < LEAST_RISK || riskAfter(best.board) > 0) return undefined;
  return {
    reason: `After ${played.label}, your next slide has to pull your ${top} out of its corner ${howOften(risk)}.`,
    hint: 'Which slides will be open to you on the move after this one?',
  };
};

export const entersMiddle: Reason = (mistake) => {
  const { board, played, best } = mistake;
  const isInMiddle = (tiles: Board, tile: number): boolean => edgesAt(tiles, tile).includes(MIDDLE);
  // If the better move puts a larger tile there, the middle is not what tells them apart.
  const tile = singleTiles(mistake).find(
    (each) => isInMiddle(played.board, each) !== isInMiddle(best.board, each),
  );
  if (!tile || isInMiddle(best.board, tile) || 4 * tile < highestTile(board)) return undefined;
  return {
    reason: isInMiddle(board, tile)
      ? `This leaves your ${tile} in the middle, in the way of other tiles. ${best.label} takes it to an edge.`
      : `This pulls your ${tile} off the edge and into the middle, in the way of other tiles.`,
    hint: `Where is your ${tile} least in the way?`,
  };
};

export const partsNeighbours: Reason = (mistake) => {
  const { board, played, best } = mistake;
  const tiles = singleTiles(mistake);
  const hasNext = (slid: Board, tile: number): boolean =>
    cellsAround(slid, tile).some((cell) => slid[cell] === tile / 2);
  const tile = tiles.find(
    (each) => tiles.includes(each / 2) && hasNext(played.board, each) !== hasNext(best.board, each),
  );
  if (!tile || hasNext(played.board, tile)) return undefined;
  return {
    reason: hasNext(board, tile)
      ? `This parts your ${tile / 2} from the ${tile} that it should grow to join.`
      : `${best.label} brings your ${tile / 2} next to the ${tile} that it should grow to join, and ${played.label} does not.`,
    hint: 'Large tiles merge most easily when they stand in order, side by side.',
  };
};

export const wedgesTile: Reason = ({ board, played, best }) => {
  const [wedge] = wedgesOf(played.board).sort((one, other) => other.lower - one.lower);
  const elsewhere = [...wedgesOf(board), ...wedgesOf(best.board)];
  if (!wedge || wedge.lower < LARGE) return undefined;
  if (elsewhere.some(({ lower }) => lower >= wedge.lower)) return undefined;
  const { tile, lower, higher } = wedge;
  const between = lower === higher ? `two ${lower}s` : `${aTile(higher)} and ${aTile(lower)}`;
  return {
    reason: `This wedges ${aTile(tile)} between ${between}.`,
    hint: 'Keep small tiles from getting between large ones.',
  };
};

export const leavesGap: Reason = (mistake) => {
  const { played, best } = mistake;
  const top = singleTop(mistake);
  if (!top || played.board.indexOf(top) !== best.board.indexOf(top)) return undefined;
  const around = cellsAround(best.board, top);
  const gaps = around.filter((cell) => played.board[cell] === 0);
  const filler = Math.max(0, ...gaps.map((cell) => best.board[cell] ?? 0));
  if (filler < LARGE / 2 || around.some((cell) => best.board[cell] === 0)) return undefined;
  return {
    reason: `This leaves a gap beside your ${top} for a small tile to land in. ${best.label} has ${aTile(filler)} there.`,
    hint: `What do you want next to your ${top}?`,
  };
};
