// What an author does in the forms, as edits. These keep a piece's references whole.
import { uniqBy } from 'es-toolkit';
import type { Path } from '../content/source';
import { capitalised, folded } from '../game/words';
import { fieldAt, groupOf } from './fields';
import { hintAt, starterOf, type Guide, type Sort } from './guide';
import { PICTURES } from './kinds/common';
import { familyOf, membersOf, namesFor, referencesIn, type Named, type Thing } from './names';
import { remove, set, type Edit } from './text/edits';
import { isKeyed, itemsOf, sortOf, valueAt, type Keyed } from './values';

export function isTaken(
  guide: Guide,
  piece: unknown,
  sort: Sort,
  name: string,
  except?: Thing,
): boolean {
  return membersOf(guide, piece, familyOf(sort)).some(
    (other) => other.value !== except?.value && folded(other.id) === folded(name),
  );
}

/** "Room 4", or the next number that is free. */
function freshName(guide: Guide, piece: unknown, sort: Sort): string {
  for (let number = membersOf(guide, piece, sort.noun).length + 1; ; number++) {
    const name = `${capitalised(sort.noun)} ${number}`;
    if (!isTaken(guide, piece, sort, name)) return name;
  }
}

/** The list that a new thing joins: the one nearest to where the author is. */
export function listFor({ list }: Sort, near: Path): Path {
  const keys = list.split('.');
  const indexAt = (depth: number): PropertyKey =>
    (near[2 * depth] === keys[depth] ? near[2 * depth + 1] : undefined) ?? 0;
  return keys.flatMap((key, depth) => [key, indexAt(depth)]).slice(0, -1);
}

export function isFull(guide: Guide, piece: unknown, list: Path): boolean {
  const field = fieldAt(guide.field, piece, list);
  return field?.kind === 'list' && itemsOf(valueAt(piece, list)).length >= field.most;
}

export function addingEntry(guide: Guide, piece: unknown, list: Path, given?: Keyed): Edit {
  const path = [...list, itemsOf(valueAt(piece, list)).length];
  const field = fieldAt(guide.field, piece, path);
  return set(path, field && starterOf(guide, field, path, given));
}

interface Newcomer {
  readonly sort: Sort;
  readonly near: Path;
  readonly name?: string;
  readonly given?: Keyed;
}

/** A thing that must hold others, as a floor holds rooms, gets the first of them too. */
export function adding(guide: Guide, piece: unknown, newcomer: Newcomer): Edit & { id: string } {
  const { sort, near, name = freshName(guide, piece, sort), given } = newcomer;
  const held = guide.sorts
    .filter(({ list }) => list.startsWith(`${sort.list}.`))
    .map((inner): [string, unknown] => {
      const first = adding(guide, piece, { sort: inner, near });
      return [inner.list.slice(sort.list.length + 1), ['value' in first && first.value]];
    });
  const own = { [sort.id]: name, [sort.title ?? sort.id]: name, ...Object.fromEntries(held) };
  return { ...addingEntry(guide, piece, listFor(sort, near), { ...own, ...given }), id: name };
}

/** Adds a picture under a name that is free, and refers to it. One that nothing else shows is replaced. */
export function picturing(
  guide: Guide,
  piece: unknown,
  path: Path,
  wanted: string,
  data: string,
): Edit[] {
  const old = membersOf(guide, piece, 'picture').find(({ id }) => id === valueAt(piece, path));
  const uses = referencesIn(guide, piece).filter(
    ({ names, name }) => names === 'picture' && name === old?.id,
  );
  if (old && uses.length === 1) return [set([...old.path, 'data'], data)];
  const isFree = wanted !== '' && !isTaken(guide, piece, PICTURES, wanted);
  const made = adding(guide, piece, {
    sort: PICTURES,
    near: [],
    given: { data },
    ...(isFree && { name: wanted }),
  });
  return [set(path, made.id), made];
}

/** The sort of thing that a new name at this path would make. */
export function sortMadeAt(guide: Guide, path: Path): Sort | undefined {
  const { names } = hintAt(guide, path);
  return guide.sorts.find(({ noun, isPlaced }) => noun === names && !isPlaced);
}

/** What a typed name could mean, the likeliest first. */
export function suggestions(guide: Guide, piece: unknown, path: Path, typed: string): Named[] {
  const sought = folded(typed);
  const distanceOf = ({ id, title }: Named): number => {
    if ([id, title].map(folded).includes(sought)) return 0;
    return folded(title).startsWith(sought) ? 1 : folded(title).includes(sought) ? 2 : Infinity;
  };
  return uniqBy(namesFor(guide, piece, path), ({ id }) => id)
    .filter((each) => distanceOf(each) < Infinity)
    .sort((one, other) => distanceOf(one) - distanceOf(other));
}

/** Refers to something by its id or its title. A new name makes the thing. */
export function referring(guide: Guide, piece: unknown, path: Path, typed: string): Edit[] {
  const named = namesFor(guide, piece, path);
  const known =
    named.find(({ id }) => id === typed) ??
    named.find(({ id, title }) => [id, title].map(folded).includes(folded(typed)));
  const sort = known ? undefined : sortMadeAt(guide, path);
  const made = sort ? [adding(guide, piece, { sort, near: path, name: typed })] : [];
  return [set(path, known?.id ?? typed), ...made];
}

/** Removes a value. A list or a table that this would leave empty goes too, unless it is required. */
export function removing(guide: Guide, piece: unknown, path: Path): Edit {
  const outer = path.slice(0, -1);
  const field = fieldAt(guide.field, piece, outer);
  const value = valueAt(piece, outer);
  const size = isKeyed(value) ? Object.keys(value).length : itemsOf(value).length;
  const owner = outer.slice(0, -1);
  const group = groupOf(fieldAt(guide.field, piece, owner), valueAt(piece, owner));
  const isOptional = group && !group.required.includes(sortOf(outer.slice(-1)));
  const isLoneValue = field?.kind === 'list' && !Array.isArray(value);
  return remove(
    field && 'entry' in field && size === 1 && (isOptional || isLoneValue) ? outer : path,
  );
}
