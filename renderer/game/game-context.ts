import { useSelector } from '@xstate/react';
import { createContext, use, type ReactNode } from 'react';
import type { Session, SessionSnapshot } from '../../core/app/session/session.machine';
import type { Game } from '../../core/game/game';
import type { Score } from '../../core/game/scoring';
import type { Move } from '../../core/game/setup';
import type { MarkKind } from '../table/MoveArrow';

/** What the app gives to the parts of a game's screen. */
export interface GameOnScreen {
  /** Absent in a drill, where a move is judged and not played. */
  readonly session?: Session;
  readonly game: Game;
  /** The quest, where `game` is only one of its stops. The story is the quest's. */
  readonly whole?: Game;
  readonly play: (move: Move) => void;
  /** The best unassisted score in this game's table. */
  readonly best?: Score;
  /** Moves to mark on the table. */
  readonly marks?: Readonly<Partial<Record<MarkKind, Move>>>;
  /** Shown beside the table where no move is taken. The hand is then only looked at. */
  readonly controls?: ReactNode;
  /** It has one narrow column, as beside the workshop's forms. */
  readonly isCompact?: boolean;
  /** It is in a published page, which can work out no report of a battle. */
  readonly isPublished?: boolean;
  /** Shown over the stage. */
  readonly overlay?: ReactNode;
  readonly coach?: ReactNode;
  /** Shown in place of the hand, so that it never hides the final position. */
  readonly ending?: ReactNode;
}

export const GameContext = createContext<GameOnScreen | undefined>(undefined);

export function useGame(): GameOnScreen {
  const game = use(GameContext);
  if (!game) throw new Error('This part belongs inside a game.');
  return game;
}

/** The game that is saved, told and studied, even inside one of its stops. */
export function useWholeGame(): Game {
  const { whole, game } = useGame();
  return whole ?? game;
}

export function useMarks(): { kind: MarkKind; move: Move }[] {
  const { marks } = useGame();
  return (['played', 'better'] as const).flatMap((kind) =>
    marks?.[kind] ? [{ kind, move: marks[kind] }] : [],
  );
}

export function useSessionActor(): Session {
  const { session } = useGame();
  if (!session) throw new Error('This part needs a session.');
  return session;
}

export function useSession<Selected>(select: (snapshot: SessionSnapshot) => Selected): Selected {
  return useSelector(useSessionActor(), select);
}
