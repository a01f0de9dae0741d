import { clamp } from 'es-toolkit';
import { Fragment, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { rowsOf, sizeOf, type Board as Cells } from '../../../core/modes/2048/board';
import type { Drop } from '../../../core/modes/2048/lock/content';
import type { TileHappening } from '../../../core/modes/2048/position';
import { useLooking } from '../../input/keys';
import { classes } from '../../ui/classes';
import { Arrows } from './Arrows';
import styles from './Board.module.css';

interface BoardProps {
  readonly board: Cells;
  readonly happened: readonly TileHappening[];
  readonly moveNumber: number;
  /** The tile that falls after the next slide. */
  readonly coming?: Drop | undefined;
}

const HOW_TO_READ = 'Shift and an arrow reads the next cell. An arrow alone slides the tiles.';
const HIGHEST_COLOURED_RANK = 14;

interface TileProps {
  readonly value: number;
  readonly motion?: string;
  /** Where it slides from, in cells from where it rests. */
  readonly offset?: CSSProperties;
  /** The trace of a tile that has merged: drawn, but no text of the cell. */
  readonly isGhost?: boolean;
}

export function Tile({ value, motion, offset, isGhost }: TileProps): ReactNode {
  return (
    <span
      aria-hidden={isGhost}
      className={classes(styles.tile, motion, isGhost && styles.ghost)}
      data-rank={Math.min(Math.log2(value), HIGHEST_COLOURED_RANK)}
      data-value={value}
      style={{ ...offset, '--digits': String(value).length }}
    >
      {!isGhost && value}
    </span>
  );
}

/** A cell always holds its true value at once; motion only shows how it got there. */
function CellTiles({
  board,
  happened,
  moveNumber,
  cell,
}: BoardProps & { cell: number }): ReactNode {
  const value = board[cell];
  if (!value) return null;
  if (happened.some((happening) => happening.type === 'spawned' && happening.cell === cell)) {
    return <Tile key={moveNumber} value={value} motion={styles.spawned} />;
  }
  const size = sizeOf(board);
  const offsetFrom = (from: number): CSSProperties => ({
    '--across': (from % size) - (cell % size),
    '--down': Math.floor(from / size) - Math.floor(cell / size),
  });
  const journeys = happened.find((happening) => happening.type === 'slid')?.journeys ?? [];
  const arrivals = journeys.filter(({ to }) => to === cell);
  if (arrivals.length < 2) {
    const from = arrivals[0]?.from ?? cell;
    if (from === cell) return <Tile value={value} />;
    return <Tile key={moveNumber} value={value} motion={styles.slid} offset={offsetFrom(from)} />;
  }
  return (
    <Fragment key={moveNumber}>
      {arrivals.map(({ from }) => (
        <Tile key={from} value={value / 2} offset={offsetFrom(from)} isGhost />
      ))}
      <Tile value={value} motion={styles.merged} />
    </Fragment>
  );
}

export function Board({ board, happened, moveNumber, coming }: BoardProps): ReactNode {
  const size = sizeOf(board);
  const [readCell, setReadCell] = useState(0);
  const grid = useRef<HTMLDivElement>(null);
  useLooking(grid, ({ across, down }) => {
    const within = (index: number): number => clamp(index, 0, size - 1);
    const cell =
      within(Math.floor(readCell / size) + down) * size + within((readCell % size) + across);
    grid.current?.querySelectorAll<HTMLElement>('[role=gridcell]')[cell]?.focus();
  });

  return (
    <div className={styles.tray} style={{ '--size': size }}>
      <div
        ref={grid}
        role="grid"
        aria-label="Board"
        aria-description={HOW_TO_READ}
        aria-readonly
        className={styles.board}
      >
        {rowsOf(board).map((values, row) => (
          <div key={row} role="row" className={styles.row}>
            {values.map((value, column) => {
              const cell = row * size + column;
              return (
                <div
                  key={column}
                  role="gridcell"
                  aria-label={value ? undefined : 'empty'}
                  tabIndex={cell === readCell ? 0 : -1}
                  className={styles.cell}
                  data-coming={cell === coming?.cell ? coming.value : undefined}
                  onFocus={() => setReadCell(cell)}
                  // A drag should not leave the focus on a cell.
                  onMouseDown={(event) => event.preventDefault()}
                >
                  <CellTiles
                    board={board}
                    happened={happened}
                    moveNumber={moveNumber}
                    cell={cell}
                  />
                </div>
              );
            })}
          </div>
        ))}
      </div>
      <Arrows />
    </div>
  );
}
