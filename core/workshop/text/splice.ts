/** One change to a text, which holds all that is needed to take it back. */
export interface Splice {
  readonly at: number;
  readonly removed: string;
  readonly inserted: string;
}

export function spliced(text: string, { at, removed, inserted }: Splice): string {
  return text.slice(0, at) + inserted + text.slice(at + removed.length);
}

export function inverted({ at, removed, inserted }: Splice): Splice {
  return { at, removed: inserted, inserted: removed };
}

/** The most that passes, by halving: comparing slices is far faster than going letter by letter. */
function longest(most: number, passes: (length: number) => boolean): number {
  let least = 0;
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (passes(middle)) least = middle;
    else most = middle - 1;
  }
  return least;
}

/** The smallest splice that makes one text into the other. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  const at = longest(shorter, (length) => before.slice(0, length) === after.slice(0, length));
  const tail = longest(shorter - at, (length) => before.slice(-length) === after.slice(-length));
  const middleOf = (text: string): string => text.slice(at, text.length - tail);
  return { at, removed: middleOf(before), inserted: middleOf(after) };
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

/** Before the line break. */
export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

export function columnOf(text: string, at: number): number {
  return at - lineStart(text, at);
}
