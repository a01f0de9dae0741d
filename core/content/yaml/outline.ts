import * as z from 'zod';
import { memoize } from '../../memoize';

type Form = z.core.JSONSchema.JSONSchema;

/** What a schema allows at one place in a file: one form, or several where it has a union. */
export type Outline = readonly Form[];

function formsOf(schema: unknown): Form[] {
  if (typeof schema !== 'object' || schema === null) return [];
  if (Array.isArray(schema)) return schema.flatMap(formsOf);
  const form = schema as Form;
  const union = form.anyOf ?? form.oneOf;
  return union ? formsOf(union) : [form];
}

export const outlineOf = memoize((schema: z.ZodType): Outline =>
  // With no metadata, no part has an id, and so none is replaced by a reference.
  formsOf(z.toJSONSchema(schema, { io: 'input', metadata: z.registry() })),
);

/** The fixed words that a value may be. */
export const wordsOf = memoize((outline: Outline): string[] => [
  ...new Set(outline.flatMap((form) => form.enum ?? form.const ?? []).map(String)),
]);

export const keysOf = memoize((outline: Outline): string[] => [
  ...new Set(
    outline.flatMap(({ properties = {}, propertyNames }) => [
      ...Object.keys(properties),
      ...wordsOf(formsOf(propertyNames)),
    ]),
  ),
]);

export const NOTHING: Outline = [];
const ENTRY = 0;

const partsOf = memoize((outline: Outline): Map<PropertyKey, Outline> => {
  const entry = outline.flatMap(({ items, prefixItems }) => formsOf(prefixItems ?? items));
  const valueOf = (key: string): Outline =>
    outline.flatMap((form) => formsOf(form.properties?.[key] ?? form.additionalProperties));
  return new Map<PropertyKey, Outline>([
    [ENTRY, entry],
    ...keysOf(outline).map((key) => [key, valueOf(key)] as const),
  ]);
});

/** The outline of a list's entry, or of a key's value. */
export function inside(outline: Outline, step: PropertyKey): Outline {
  return partsOf(outline).get(typeof step === 'string' ? step : ENTRY) ?? NOTHING;
}

/** The keys that belong under this one: its own, or those of its list's entries. */
export function keysUnder(outline: Outline, key: string): string[] {
  const value = inside(outline, key);
  return keysOf([...value, ...inside(value, 0)]);
}

/** Leaves out the forms that a value's `kind` or `type` rules out. */
export function narrowed(outline: Outline, value: Record<string, unknown>): Outline {
  const fitting = outline.filter(({ properties = {} }) =>
    Object.entries(properties).every(([key, property]) =>
      formsOf(property).every((form) => form.const === undefined || form.const === value[key]),
    ),
  );
  return fitting.length > 0 ? fitting : outline;
}

export function isRequired(outline: Outline, key: string): boolean {
  return outline.every(
    ({ properties = {}, required }) => !(key in properties) || required?.includes(key),
  );
}

export function allows(outline: Outline, type: Form['type']): boolean {
  return outline.some((form) => form.type === type);
}

/** The most characters of free text allowed here: 0 where there is a number or a fixed word. */
export function longestText(outline: Outline): number {
  return Math.max(0, ...outline.map(({ maxLength = 0 }) => maxLength));
}

/** A format's keys, for a file too broken to be followed from the top. */
export interface Vocabulary {
  readonly keys: readonly string[];
  /** The keys that may stand beside each other. */
  readonly groups: readonly (readonly string[])[];
  /** The keys of lists whose entries have keys. */
  readonly lists: readonly string[];
}

export function vocabularyOf(root: Outline): Vocabulary {
  const groups: string[][] = [];
  const lists: string[] = [];
  // The loop also visits the outlines that it adds.
  const outlines = [root];
  for (const outline of outlines) {
    groups.push(keysOf(outline));
    for (const key of keysOf(outline)) {
      const value = inside(outline, key);
      const entry = inside(value, 0);
      if (allows(entry, 'object')) lists.push(key);
      outlines.push(value, entry);
    }
  }
  return { keys: groups.flat(), groups, lists };
}

const simplified = (word: string): string => word.toLowerCase().replace(/[ _“”‘’-]/g, '');

const spellingsOf = memoize(
  (known: readonly string[]) => new Map(known.map((word) => [simplified(word), word])),
);

/** A key or fixed word as the schema spells it, whatever its letter case or joining marks. */
export function respelt(written: string, known: readonly string[]): string {
  return known.length === 0 ? written : (spellingsOf(known).get(simplified(written)) ?? written);
}
