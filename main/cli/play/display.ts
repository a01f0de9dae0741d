import type { Answer, SessionEvent } from '../../../core/app/session/session.types';
import type { Game } from '../../../core/game/game';
import type { Line } from '../../../core/game/story';
import type { Prompt } from './prompt';

/** What a typed line asks for. */
export type Reading =
  | SessionEvent
  | { readonly type: 'quit' }
  | { readonly type: 'restart' }
  | { readonly type: 'refusal'; readonly reason: string };

/** How a game is laid before the player, and how their lines are read. */
export interface Display {
  readonly prompt: Prompt;
  /** What becomes of a line that is refused once the game is over. Unset, none is asked for. */
  readonly afterEnding?: 'ignore' | 'leave';
  read(line: string, game: Game): Reading;
  /** Any remarks, what the last move did, where the game stands, and the question. */
  show(game: Game, remarks: readonly Line[], coach?: Answer): Promise<void>;
  refuse(game: Game, reason: string): Promise<void>;
}
