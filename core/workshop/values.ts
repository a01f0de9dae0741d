// A file's value as it was typed, before any schema has checked it: any part may be missing or wrong.
import type { Path } from '../content/source';

export type Keyed = Readonly<Record<string, unknown>>;

export function isKeyed(value: unknown): value is Keyed {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Where a format takes one or several, a lone value counts as a list of one. */
export function itemsOf(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined ? [] : [value];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** A value that the forms have only just set may be a number or a flag, and not yet text. */
export function scalarOf(value: unknown): string {
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : textOf(value);
}

export function wholeNumberOf(value: unknown): number | undefined {
  return /^\s*[+-]?\d+\s*$/.test(scalarOf(value)) ? Number(value) : undefined;
}

/** A figure as it is typed into a form, where "1,000" and "1 000" can only be a thousand. */
export function typedNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-');
  const isGrouped = /^[+-]?[1-9]\d{0,2}([,'’\s]\d{3})+$/.test(plain);
  return wholeNumberOf(isGrouped ? plain.replace(/[,'’\s]/g, '') : plain);
}

function childOf(value: unknown, step: PropertyKey): unknown {
  const isOwn = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
  return isOwn ? (value as Record<PropertyKey, unknown>)[step] : undefined;
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(childOf, value);
}

/** A copy with one part replaced or, given nothing, removed. All else keeps its identity. */
export function withValue(value: unknown, [step, ...rest]: Path, part: unknown): unknown {
  if (step === undefined) return part;
  const child = withValue(childOf(value, step), rest, part);
  if (typeof step === 'number') {
    return itemsOf(value).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  }
  const entries = Object.entries({ ...(isKeyed(value) ? value : {}), [step]: child });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, depth) => step === path[depth]);
}

export function isSamePath(one: Path, other: Path): boolean {
  return one.length === other.length && isWithin(one, other);
}

/** A path without its indexes, which says what sort of thing is there: `dungeons.rooms.id`. */
export function sortOf(path: Path): string {
  return path.filter((step) => typeof step === 'string').join('.');
}
