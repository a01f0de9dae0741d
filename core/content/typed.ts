import { folded } from '../game/words';

const PLAIN_LETTERS: Partial<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe' };

/** Only the marks that people leave out. In Hindi or Japanese a mark makes another word. */
const OPTIONAL_MARKS = /([\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}е])\p{M}+/gu;

/**
 * For finding what a player meant: as `folded`, and accents, the dot of İ and the style of an
 * apostrophe do not matter either. Whether two names clash is still for `folded` to say.
 */
export function unaccented(text: string): string {
  return folded(text)
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '$1')
    .normalize('NFC')
    .replace(/[øłđæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[‘’ʼ]/g, "'");
}

function wordsOf(text: string): string {
  return ` ${folded(text.replace(/\p{P}/gu, ' '))} `;
}

type Test = (name: string, typed: string) => boolean;

const isWhole: Test = (name, typed) => name === typed;
const hasWords: Test = (name, typed) => wordsOf(name).includes(wordsOf(typed));
const beginsWord: Test = (name, typed) => wordsOf(name).includes(wordsOf(typed).trimEnd());
const isPart: Test = (name, typed) => name.includes(typed);

/** How little of a name may be typed. Each list runs from the closest match to the loosest. */
const TESTS = {
  whole: [isWhole],
  words: [isWhole, hasWords],
  part: [isWhole, hasWords, beginsWord, isPart],
};

/** The candidates that match the typed text most closely: more than one if it is ambiguous. */
export function bestMatches<Candidate>(
  typed: string,
  candidates: readonly Candidate[],
  nameOf: (candidate: Candidate) => string,
  least: keyof typeof TESTS,
): Candidate[] {
  for (const test of TESTS[least]) {
    for (const form of [folded, unaccented]) {
      const matches = candidates.filter((each) => test(form(nameOf(each)), form(typed)));
      if (matches.length > 0) return matches;
    }
  }
  return [];
}
