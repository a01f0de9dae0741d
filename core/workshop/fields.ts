// A format's schema as a tree of fields. The forms and the text's completion are both made from it,
// so a key that a format gains appears in them by itself.
import * as z from 'zod';
import type { Path } from '../content/source';
import { memoize } from '../memoize';
import { valueAt } from './values';

type Form = z.core.JSONSchema.JSONSchema;

export interface Group {
  readonly kind: 'group';
  readonly keys: ReadonlyMap<string, Field>;
  readonly required: readonly string[];
}

interface Described {
  readonly description?: string | undefined;
  readonly fallback?: unknown;
}

export type Scalar = Described &
  (
    | { readonly kind: 'text'; readonly longest: number }
    | { readonly kind: 'number'; readonly least: number; readonly most: number }
    | { readonly kind: 'flag' }
    | { readonly kind: 'word'; readonly words: readonly string[] }
  );

type Shape =
  | Scalar
  /** With `takesOne`, a lone entry may be written without brackets. */
  | {
      readonly kind: 'list';
      readonly entry: Field;
      readonly least: number;
      readonly most: number;
      readonly takesOne?: true;
    }
  | Group
  /** One of several groups, told apart by the word under the key `tag`. */
  | { readonly kind: 'variants'; readonly tag: string; readonly groups: ReadonlyMap<string, Group> }
  /** Values under keys that the author names, or picks from `keys`. */
  | {
      readonly kind: 'table';
      readonly entry: Scalar;
      readonly keys: readonly string[] | undefined;
    };

export type Field = Shape & Described;
export type FieldOf<Kind extends Field['kind']> = Extract<Field, { kind: Kind }>;

export function isScalar(field: Field): field is Scalar {
  return ['text', 'number', 'flag', 'word'].includes(field.kind);
}

function variantsOf(groups: readonly Group[]): Shape | undefined {
  const wordAt = ({ keys }: Group, key: string): string | undefined => {
    const field = keys.get(key);
    return field?.kind === 'word' && field.words.length === 1 ? field.words[0] : undefined;
  };
  const tag = [...(groups[0]?.keys.keys() ?? [])].find((key) =>
    groups.every((group) => wordAt(group, key)),
  );
  if (tag === undefined) return undefined;
  const tagged = groups.map((group) => [wordAt(group, tag) ?? '', group] as const);
  return { kind: 'variants', tag, groups: new Map(tagged) };
}

function unionOf(fields: readonly Field[]): Shape | undefined {
  const list = fields.find((field) => field.kind === 'list');
  const isOneOrMore = fields.every((field) => field === list || field.kind === list?.entry.kind);
  if (list && isOneOrMore) return { ...list, least: 1, takesOne: true };
  return fields.every((field) => field.kind === 'group') ? variantsOf(fields) : undefined;
}

function shapeOf(form: Form, inner: (form: unknown) => Field): Shape | undefined {
  const union = form.anyOf ?? form.oneOf;
  const words = form.enum ?? (form.const === undefined ? undefined : [form.const]);
  if (union) return unionOf(union.map(inner));
  if (words) return { kind: 'word', words: words.map(String) };
  if (form.type === 'string') return { kind: 'text', longest: form.maxLength ?? Infinity };
  if (form.type === 'boolean') return { kind: 'flag' };
  if (form.type === 'integer') {
    return { kind: 'number', least: form.minimum ?? -Infinity, most: form.maximum ?? Infinity };
  }
  if (form.type === 'array') {
    const { prefixItems: fixed, minItems = 0, maxItems = Infinity } = form;
    const least = fixed?.length ?? minItems;
    const most = fixed?.length ?? maxItems;
    return { kind: 'list', entry: inner(fixed?.[0] ?? form.items), least, most };
  }
  if (form.type !== 'object') return undefined;
  if (form.properties) {
    const keys = Object.entries(form.properties).map(([key, each]) => [key, inner(each)] as const);
    return { kind: 'group', keys: new Map(keys), required: form.required ?? [] };
  }
  const names = inner(form.propertyNames);
  const keys = names.kind === 'word' ? names.words : undefined;
  const entry = inner(form.additionalProperties);
  return isScalar(entry) ? { kind: 'table', entry, keys } : undefined;
}

/** Throws for a schema that no form could show, so that a test finds it before an author does. */
export const fieldOf = memoize((schema: z.ZodType): Field => {
  const root = z.toJSONSchema(schema, {
    io: 'input',
    // Zod leaves out the default of a value that it converts, as it does our numbers.
    override({ zodSchema: { _zod }, jsonSchema }) {
      if (_zod.def.type === 'default') jsonSchema.default = _zod.def.defaultValue;
    },
  });
  const convert = (given: unknown): Field => {
    const { $ref = '', ...own } = given as Form;
    if ($ref) return convert({ ...root.$defs?.[$ref.replace('#/$defs/', '')], ...own });
    const shape = shapeOf(own, convert);
    if (!shape) throw new Error(`No field can show ${JSON.stringify(given)}.`);
    return { ...shape, description: own.description, fallback: own.default };
  };
  return convert(root);
});

/** The keys that a value may have. While its variant is unknown, those of the first. */
export function groupOf(field: Field | undefined, value: unknown): Group | undefined {
  if (field?.kind !== 'variants') return field?.kind === 'group' ? field : undefined;
  const { tag, groups } = field;
  const group = groups.get(String(valueAt(value, [tag]))) ?? [...groups.values()][0];
  const choice: Field = { kind: 'word', words: [...groups.keys()] };
  return group && { ...group, keys: new Map(group.keys).set(tag, choice) };
}

export function fieldAt(field: Field | undefined, value: unknown, path: Path): Field | undefined {
  const [step, ...rest] = path;
  if (step === undefined || !field) return field;
  const inner = 'entry' in field ? field.entry : groupOf(field, value)?.keys.get(String(step));
  return fieldAt(inner, valueAt(value, [step]), rest);
}
