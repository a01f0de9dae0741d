import type { History } from '../../../core/game/history';
import type { Mode } from '../../../core/game/mode';
import type { Line } from '../../../core/game/story';
import type { Prompt } from './prompt';

/** What the player may ask of any game, in words that its own `parse` never sees. */
export type Request = 'quit' | 'undo' | 'redo' | 'restart';

/** How a game is laid before the player, and how their answers come back. */
export interface Desk {
  readonly prompt: Prompt;
  readonly requests: ReadonlyMap<string, Request>;
  /** What becomes of an answer that is no request once the game is over. Unset, none is asked for. */
  readonly afterEnding?: 'ignore' | 'leave';
  /** What has just been told, where the game stands, and the question. */
  show(game: History, told: readonly Line[]): Promise<void>;
  refuse(game: History, reason: string): Promise<void>;
}

export const REQUESTS: readonly [string, Request][] = [
  ['q', 'quit'],
  ['quit', 'quit'],
  ['exit', 'quit'],
  ['undo', 'undo'],
  ['redo', 'redo'],
];

/** The story in the mode's fixed forms for the terminal. */
export function worded({ terminal }: Mode, lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    const text = terminal.line ? terminal.line(line) : line.text;
    return text === undefined ? [] : [{ ...line, text }];
  });
}
