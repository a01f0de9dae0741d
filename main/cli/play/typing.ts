import type { Game } from '../../../core/game/game';
import { offersOf, parseLine } from '../../../core/game/situation';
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
export function readTyped(line: string, game: Game, requests: Requests): Reading {
  const word = folded(line);
  const request = requests.find(([candidate]) => candidate === word)?.[1];
  if (request && !offersOf(game).some(({ keys }) => keys?.includes(word))) {
    return { type: request };
  }
  const parsed = parseLine(game, line);
  return 'move' in parsed
    ? { type: 'move', move: parsed.move }
    : { type: 'refusal', reason: parsed.refusal };
}
