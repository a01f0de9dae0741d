// Typing with a gamepad: for a riddle's answer, a name or a seed. The field keeps the focus throughout.
import type { Way } from './buttons';
import { padInUse, setPadInUse } from './in-use';
import type { Signal } from './signals';

export const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz '-.0123456789");
export const LETTERS_IN_ROW = 10;

function choose(letter: number | undefined): void {
  const pad = padInUse();
  if (pad) setPadInUse({ ...pad, letter });
}

export const startLetters = (): void => choose(0);
export const stopLetters = (): void => choose(undefined);

function edit(command: 'insertText' | 'delete', text?: string): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else edits as typing does
  document.execCommand(command, false, text);
}

/** Both ways round, so that no letter is far. */
function stepped(place: number, way: Way): number {
  const column = place % LETTERS_IN_ROW;
  const along = (by: number): number => place - column + ((column + by) % LETTERS_IN_ROW);
  return {
    Left: along(LETTERS_IN_ROW - 1),
    Right: along(1),
    Up: (place + LETTERS.length - LETTERS_IN_ROW) % LETTERS.length,
    Down: (place + LETTERS_IN_ROW) % LETTERS.length,
  }[way];
}

export function pickLetter(signal: Signal, way: Way | undefined): void {
  const place = padInUse()?.letter ?? 0;
  if (way) choose(stepped(place, way));
  else if (signal === 'press') edit('insertText', LETTERS[place]);
  else if (signal === 'redo') edit('insertText', LETTERS[place]?.toUpperCase());
  else if (signal === 'undo') edit('delete');
  else if (signal === 'back' || signal === 'settings') {
    stopLetters();
    if (signal === 'settings') document.activeElement?.closest('form')?.requestSubmit();
  }
}
