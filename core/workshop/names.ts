// The things that a piece names, and the references between them.
import type { Path } from '../content/source';
import { memoize } from '../memoize';
import { hintAt, type Guide, type Sort } from './guide';
import { isKeyed, isSamePath, isWithin, itemsOf, textOf, valueAt } from './values';

export interface Thing {
  readonly sort: Sort;
  readonly path: Path;
  readonly value: unknown;
  readonly id: string;
  readonly title: string;
}

export interface Reference {
  /** A family of things, or a kind of name that exists by being used, such as a mark. */
  readonly names: string;
  readonly name: string;
  readonly path: Path;
}

export function familyOf({ family, noun }: Sort): string {
  return family ?? noun;
}

function pathsOf(value: unknown, [key, ...rest]: readonly string[], outer: Path): Path[] {
  if (key === undefined) return [outer];
  const list = valueAt(value, [key]);
  return (Array.isArray(list) ? list : []).flatMap((entry, index) =>
    pathsOf(entry, rest, [...outer, key, index]),
  );
}

function thingOf(sort: Sort, path: Path, value: unknown): Thing {
  const id = textOf(valueAt(value, [sort.id]));
  return { sort, path, value, id, title: textOf(valueAt(value, [sort.title ?? sort.id])) || id };
}

const thingsByGuide = memoize(({ sorts }: Guide) =>
  memoize((piece: object) =>
    sorts.flatMap((sort) =>
      pathsOf(piece, sort.list.split('.'), []).map((path) =>
        thingOf(sort, path, valueAt(piece, path)),
      ),
    ),
  ),
);

function thingsIn(guide: Guide, piece: unknown): readonly Thing[] {
  return isKeyed(piece) ? thingsByGuide(guide)(piece) : [];
}

/** The innermost thing that this path lies in. */
export function thingAround(guide: Guide, piece: unknown, path: Path): Thing | undefined {
  const around = thingsIn(guide, piece).filter((thing) => isWithin(path, thing.path));
  return around.sort((one, other) => other.path.length - one.path.length)[0];
}

/** The one of these that a name means, as the game would find it. Of twins, that is the first. */
export function thingCalled(things: readonly Thing[], name: string): Thing | undefined {
  const forms = [(text: string) => text.trim().normalize(), ...(things[0]?.sort.comparedAs ?? [])];
  return forms.flatMap((form) => things.find(({ id }) => form(id) === form(name)) ?? [])[0];
}

export function membersOf(guide: Guide, piece: unknown, names: string): Thing[] {
  return thingsIn(guide, piece).filter(({ sort }) => [sort.noun, sort.family].includes(names));
}

/** Kept for each map and list, so that after an edit only what it changed is walked again. */
const walked = new WeakMap<object, readonly Reference[]>();

/** The references inside a value, with paths that start from it. `sort` is the value's own. */
function referencesUnder(guide: Guide, value: unknown, sort: Path): readonly Reference[] {
  if (sort[0] === 'wording') return [];
  if (typeof value === 'string') {
    const { names } = hintAt(guide, sort);
    return names && value ? [{ names, name: value, path: [] }] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  const known = walked.get(value);
  if (known) return known;
  const entries: [PropertyKey, unknown][] = isKeyed(value)
    ? Object.entries(value)
    : [...itemsOf(value).entries()];
  // In a table such as `add`, the keys are the names.
  const keyNames = isKeyed(value) ? hintAt(guide, sort).names : undefined;
  const found = entries.flatMap(([step, inner]) =>
    keyNames
      ? [{ names: keyNames, name: String(step), path: [step] }]
      : referencesUnder(guide, inner, [...sort, step]).map((reference) => ({
          ...reference,
          path: [step, ...reference.path],
        })),
  );
  walked.set(value, found);
  return found;
}

export function referencesIn(guide: Guide, piece: unknown): readonly Reference[] {
  return referencesUnder(guide, piece, []);
}

/** The names of one family that a thing refers to. */
export function namedIn(guide: Guide, { value, path }: Thing, names: string): string[] {
  return referencesUnder(guide, value, path).flatMap((each) =>
    each.names === names ? each.name : [],
  );
}

export interface Named {
  readonly id: string;
  readonly title: string;
}

/** All that a reference at this path could say. */
export function namesFor(guide: Guide, piece: unknown, path: Path): Named[] {
  const { names = '', also = [] } = hintAt(guide, path);
  const isOfThings = guide.sorts.some(({ noun, family }) => names === noun || names === family);
  const used = isOfThings ? [] : referencesIn(guide, piece).filter((each) => each.names === names);
  const plain = new Set([...also, ...used.map(({ name }) => name)]);
  return [...Array.from(plain, (id) => ({ id, title: id })), ...membersOf(guide, piece, names)];
}

/** What players know a name by, where a reference at this path has it. */
export function titleAt(guide: Guide, piece: unknown, path: Path, name: string): string {
  const members = name ? membersOf(guide, piece, hintAt(guide, path).names ?? '') : [];
  return members.find(({ id }) => id === name)?.title ?? name;
}

/** The keys that are typed in most. Leaving one out costs only time. */
const PROSE = new Set(['text', 'again', 'say', 'label', 'about', 'description']);

const sketchOf = memoize((value: object) =>
  JSON.stringify(value, (key, inner: unknown) => (PROSE.has(key) ? undefined : inner)),
);

/** Whether two versions have the same things, but for their prose. The map need not be drawn again. */
export function hasSameThings(guide: Guide, one: unknown, other: unknown): boolean {
  const before = thingsIn(guide, one);
  const after = thingsIn(guide, other);
  const isHolder = ({ list }: Sort): boolean =>
    guide.sorts.some((sort) => sort.list.startsWith(`${list}.`));
  return (
    before.length === after.length &&
    before.every(({ sort, value, id, path }, index) => {
      const now = after[index];
      if (!now || !isSamePath(path, now.path)) return false;
      if (value === now.value || isHolder(sort)) return id === now.id;
      return isKeyed(value) && isKeyed(now.value) && sketchOf(value) === sketchOf(now.value);
    })
  );
}
