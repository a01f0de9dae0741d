const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** The direction of most of a text's words. `dir="auto"` goes by the first, which is often a name. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length > words.length ? 'rtl' : 'ltr';
}
