import type { Game } from '../../../core/game/game';
import type { Mode } from '../../../core/game/mode';
import type { Line } from '../../../core/game/story';
import { folded } from '../../../core/game/words';
import type { Reading } from './display';

/** What the player may ask of any game, in words that its own `parse` never sees. */
export type Requests = readonly [word: string, request: 'quit' | 'undo' | 'redo' | 'restart'][];

export const REQUESTS: Requests = [
  ['q', 'quit'],
  ['quit', 'quit'],
  ['exit', 'quit'],
  ['undo', 'undo'],
  ['redo', 'redo'],
];

/** A request comes before the game's own words, but for a letter that the menu offers. */
export function readTyped(
  line: string,
  { mode, position, setup }: Game,
  requests: Requests,
): Reading {
  const word = folded(line);
  const request = requests.find(([candidate]) => candidate === word)?.[1];
  if (request && !mode.offers(position, setup).some(({ keys }) => keys?.includes(word))) {
    return { type: request };
  }
  const parsed = mode.parse(line, position, setup);
  return 'move' in parsed
    ? { type: 'move', move: parsed.move }
    : { type: 'refusal', reason: parsed.refusal };
}

/** The story in the mode's fixed forms for the terminal. */
export function worded({ terminal }: Mode, lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    const text = terminal.line ? terminal.line(line) : line.text;
    return text === undefined ? [] : [{ ...line, text }];
  });
}
