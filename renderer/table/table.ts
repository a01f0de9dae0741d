import { createContext, use, type ReactNode } from 'react';
import type { Game } from '../../core/game/game';
import type { Move } from '../../core/game/mode';
import type { Score } from '../../core/game/scoring';
import type { Settings } from '../../core/settings';

/** What the shell gives to the parts of a game's screen. */
export interface Table {
  readonly game: Game;
  readonly settings: Settings;
  /** The best unassisted score in this game's table. */
  readonly best?: Score;
  readonly play: (move: Move) => void;
  readonly leave: () => void;
  readonly playAgain: () => void;
  /** Opens this mode's new-game form. */
  readonly newGame: () => void;
  /** A dialog covers the game, so clocks and scripts must wait. */
  readonly isPaused: boolean;
  /** In a replay, which takes no moves: shown in place of the actions. */
  readonly timeline?: ReactNode;
  /** Shown over the stage. */
  readonly ending?: ReactNode;
  /** Shown above the actions. */
  readonly coach?: ReactNode;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = use(TableContext);
  if (!table) throw new Error('This part belongs inside a game.');
  return table;
}
