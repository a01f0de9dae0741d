import { quoted } from './place';
import type { Finding } from './schema-findings';
import type { Path } from './source';

const PLACEHOLDER = /\{+ ?\p{L}[\p{L}\d _.-]{0,30}\}+|[[<](?:hero|name|player)[\]>]|\$hero\b/giu;

/** Warns of text that looks like a placeholder and is shown as typed, unless `isFilled`. */
export function unfilledPlaceholders(
  value: unknown,
  advice: string,
  isFilled: (placeholder: string, path: Path) => boolean = () => false,
  path: Path = [],
): Finding[] {
  if (path[0] === 'wording') return [];
  if (typeof value === 'string') {
    const unfilled = value.match(PLACEHOLDER)?.find((found) => !isFilled(found, path));
    return unfilled
      ? [{ path, message: `${quoted(unfilled)} is shown as typed. ${advice}`, warning: true }]
      : [];
  }
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    unfilledPlaceholders(inner, advice, isFilled, [
      ...path,
      Array.isArray(value) ? Number(key) : key,
    ]),
  );
}
