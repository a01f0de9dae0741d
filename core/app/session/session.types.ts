import type { ActorRef, Snapshot } from 'xstate';
import type { Advice, Effort } from '../../study/coach';
import type { Game } from '../../game/game';
import type { Recording } from '../../game/recording';
import type { Outcome } from '../../game/scoring';
import type { Move, Phased } from '../../game/setup';

/** What goes on around a game. Whoever runs the session keeps it up to date. */
export interface Conditions {
  /** A dialog is open, so the clock and automatic play wait. */
  readonly isCovered: boolean;
  /** The player is in another window, so the clock waits. */
  readonly isAway: boolean;
  readonly isCoached: boolean;
  /** How many times as long a timed prompt lasts. Infinity turns the clock off. */
  readonly timeFactor: number;
}

/** Who makes the moves in the player's place, and how long they pause before each. */
interface Driver {
  readonly kind: 'coach' | 'script' | 'replay';
  readonly pauseMs: number;
}

export interface Question {
  readonly position: Phased;
  readonly effort: Effort;
}

export interface Consultation {
  readonly type: 'consult';
  readonly game: Game;
  readonly question: Question;
}

export interface Answer extends Question {
  readonly advice?: Advice;
  readonly failure?: string;
}

/** What a session emits. A redo, and a step forward in a replay, are `moved` too. */
export type SessionNews =
  | { readonly type: 'moved'; readonly game: Game }
  | { readonly type: 'undone'; readonly game: Game }
  | { readonly type: 'hinted'; readonly game: Game }
  | { readonly type: 'ended'; readonly game: Game; readonly outcome: Outcome }
  | { readonly type: 'refused'; readonly game: Game; readonly what: 'move' | 'undo' | 'redo' };

export type SessionEvent =
  | { readonly type: 'move' | 'autoplay'; readonly move: Move }
  /** Several moves at one press, which one undo takes back. */
  | { readonly type: 'run'; readonly moves: readonly Move[] }
  | { readonly type: 'undo' | 'redo' | 'startOver' | 'ready' | 'takeOver' }
  /** The player has had help from outside the session. */
  | { readonly type: 'markAssisted' }
  | { readonly type: 'seek'; readonly cursor: number }
  | { readonly type: 'drive'; readonly driver: Driver }
  | { readonly type: 'conditions'; readonly conditions: Conditions }
  | { readonly type: 'advice'; readonly advice: Advice }
  | { readonly type: 'failed'; readonly cause: string }
  /** Raised for the other regions, whenever the position is another. */
  | { readonly type: 'positionChanged' };

export interface SessionInput {
  readonly game: Game;
  readonly conditions: Conditions;
  /** The game is watched from its start, and takes no moves. */
  readonly isReplay?: boolean;
  /** A chart that is sent all that the session emits. */
  readonly listener?: ActorRef<Snapshot<unknown>, SessionNews>;
}

export interface SessionContext extends Omit<SessionInput, 'isReplay'> {
  /** The host's time, as last read. */
  readonly now: number;
  /** In a replay: the whole game, of which `game` is one point. */
  readonly recording?: Recording;
  readonly limitMs: number;
  readonly leftMs: number;
  readonly question?: Question;
  readonly answer?: Answer;
  readonly driver?: Driver;
}
