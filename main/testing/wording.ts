const PLAIN_WORDS = { HP: 'health', AP: 'strength', DP: 'armour', GP: 'gold', XP: 'experience' };

/** Wording may change between releases. This leaves out how it has: short names, full stops and line breaks. */
export function gist(...lines: string[]) {
  return lines
    .join(' ')
    .replace(/\b[HADGX]P\b/g, (short) => PLAIN_WORDS[short])
    .replaceAll('.', '');
}
