import { memoize } from 'es-toolkit';

let figures: Intl.NumberFormat | undefined;

/** The same on every machine, because stories and scores are saved as text. */
export function figure(value: number): string {
  return (figures ??= new Intl.NumberFormat('en-US')).format(value);
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${figure(count)} ${count === 1 ? singular : plural}`;
}

export function often(times: number): string {
  return ['never', 'once', 'twice'][times] ?? `${figure(times)} times`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** At most `length` UTF-16 units of the text, which never ends in part of a character. */
export function clipped(text: string, length: number): string {
  return text.slice(0, new Intl.Segmenter().segment(text).containing(length)?.index);
}

/** British, and so with no comma before the last item. */
export const listFormat = memoize(
  (conjunction: 'and' | 'or') =>
    new Intl.ListFormat('en-GB', { type: conjunction === 'or' ? 'disjunction' : 'conjunction' }),
);

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return listFormat(conjunction).format(items);
}

/** Rounds a chance, but never to a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return 'under 0.1%';
  if (chance < 1 && chance > 0.999) return 'over 99.9%';
  return `${(chance * 100).toFixed(1).replace(/\.0$/, '')}%`;
}

/** For comparing what people type: letter case, spacing and Unicode form do not matter. */
export function folded(text: string): string {
  // Going through upper case also joins pairs such as ß and ss.
  return text.normalize('NFKC').trim().replace(/\s+/g, ' ').toUpperCase().toLowerCase();
}

/** An estimate: "about 64%". */
export function roughly(chance: number): string {
  if (chance < 0.01) return 'under 1%';
  return chance > 0.99 ? 'over 99%' : `about ${Math.round(100 * chance)}%`;
}
