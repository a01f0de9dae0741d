// A board or a line, one cell after another. A cell holds a rank: 0 if free, else log2 of its tile.

export const CELL: i32 = sizeof<u16>();
export const LARGEST_BOARD: i32 = 6 * 6 * CELL;

export function rankAt(cells: usize, cell: i32): i32 {
  return load<u16>(cells + cell * CELL);
}

export function setRank(cells: usize, cell: i32, rank: i32): void {
  store<u16>(cells + cell * CELL, rank);
}

/** Slides one line towards `start`, into the same cells of `to`. Says whether anything moved. */
export function slideLine(from: usize, to: usize, start: i32, step: i32, size: i32): bool {
  const end = start + size * step;
  let free = start;
  let mergeable = 0;
  let moved = false;
  for (let cell = start; cell != end; cell += step) {
    const rank = rankAt(from, cell);
    setRank(to, cell, 0);
    if (rank == 0) continue;
    if (rank == mergeable) {
      setRank(to, free - step, rank + 1);
      mergeable = 0;
      moved = true;
    } else {
      setRank(to, free, rank);
      mergeable = rank;
      if (free != cell) moved = true;
      free += step;
    }
  }
  return moved;
}

/** Slides a whole board into `to`. Says whether anything moved. */
export function slide(from: usize, to: usize, size: i32, isAcross: bool, isToLast: bool): bool {
  const lane = isAcross ? size : 1;
  const step = isAcross ? 1 : size;
  const corner = isToLast ? (size - 1) * step : 0;
  let moved = false;
  for (let line = 0; line < size; line++) {
    if (slideLine(from, to, corner + line * lane, isToLast ? -step : step, size)) moved = true;
  }
  return moved;
}

export function countFree(board: usize, size: i32): i32 {
  let free = 0;
  for (let cell = 0; cell < size * size; cell++) free += i32(rankAt(board, cell) == 0);
  return free;
}
