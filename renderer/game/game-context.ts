import { useSelector } from '@xstate/react';
import { createContext, use, type ReactNode } from 'react';
import type { Session, SessionSnapshot } from '../../core/app/session.machine';
import type { Game } from '../../core/game/game';
import type { Move } from '../../core/game/mode';
import type { Score } from '../../core/game/scoring';

/** What the app gives to the parts of a game's screen. */
export interface GameOnScreen {
  readonly session: Session;
  readonly game: Game;
  readonly play: (move: Move) => void;
  /** The best unassisted score in this game's table. */
  readonly best?: Score;
  /** In a replay, which takes no moves: shown in place of the actions. */
  readonly timeline?: ReactNode;
  /** Shown over the stage. */
  readonly ending?: ReactNode;
  /** Shown above the actions. */
  readonly coach?: ReactNode;
}

export const GameContext = createContext<GameOnScreen | undefined>(undefined);

export function useGame(): GameOnScreen {
  const game = use(GameContext);
  if (!game) throw new Error('This part belongs inside a game.');
  return game;
}

export function useSession<Selected>(select: (snapshot: SessionSnapshot) => Selected): Selected {
  return useSelector(useGame().session, select);
}
