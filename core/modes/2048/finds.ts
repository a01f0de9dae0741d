import { feats, type Collection, type Find } from '../../game/finds';
import { highestTile, sizeOf, type Board } from './board';

const TILES = Array.from({ length: 8 }, (_, step) => 128 << step);
const STAIRCASE = [512, 256, 128, 64];

function hasStaircase(board: Board, size: number): boolean {
  const rows = Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
  const stairs = [STAIRCASE, STAIRCASE.toReversed()].map((tiles) => ` ${tiles.join(' ')} `);
  return rows.some((row) => stairs.some((each) => ` ${row.join(' ')} `.includes(each)));
}

export function tileFinds(board: Board): Find[] {
  const size = sizeOf(board);
  const highest = highestTile(board);
  return [
    ...TILES.filter((tile) => tile <= highest).map((tile) => `tile:${tile}` as const),
    ...feats({
      'classic-1024': size === 4 && highest >= 1024,
      'classic-2048': size === 4 && highest >= 2048,
      'classic-4096': size === 4 && highest >= 4096,
      'small-512': size === 3 && highest >= 512,
      staircase: board.includes(512) && hasStaircase(board, size),
    }),
  ];
}

export function collections(): Collection[] {
  const items = TILES.map((tile) => ({ find: `tile:${tile}` as const, name: String(tile) }));
  return [{ noun: ['tile', 'tiles'], items }];
}
