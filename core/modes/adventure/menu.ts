import type { Offer } from '../../game/mode';

/** An offer whose label starts with the letter that chooses it. */
export function offer(label: string, detail?: string): Offer {
  const letter = label.charAt(0).toLowerCase();
  return { move: letter, label, keys: [letter], ...(detail && { detail }) };
}

/** The terminal keeps Q for leaving, and the window M for the map. */
const FREE_LETTER = /[a-ln-pr-z]/g;

/** One offer for each word, chosen by its number or by the first of its letters that is still free. */
export function wordOffers(words: readonly { word: string; detail: string }[], verb = ''): Offer[] {
  const used = new Set<string>();
  return words.map(({ word, detail }, place) => {
    const move = String(place + 1);
    const letter = word
      .toLowerCase()
      .match(FREE_LETTER)
      ?.find((candidate) => !used.has(candidate));
    if (letter) used.add(letter);
    return {
      move,
      label: `${verb} ${word}`.trim(),
      detail,
      keys: letter ? [letter, move] : [move],
    };
  });
}

/** "(N)orth", or "Eat S(t)ubborn": a numbered offer has its letter in its last word. */
function entryOf({ move, label, keys = [] }: Offer): string {
  const [key = move] = keys;
  if (/\d/.test(key)) return `(${key}) ${label}`;
  const from = /^\d$/.test(move) ? label.lastIndexOf(' ') + 1 : 0;
  return label.slice(0, from) + label.slice(from).replace(new RegExp(key, 'i'), '($&)');
}

/** "(N)orth, (E)ast". */
export function menuOf(offered: readonly Offer[]): string {
  return offered.map(entryOf).join(', ');
}
