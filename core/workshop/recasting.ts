import { isEqual, pick } from 'es-toolkit';
import type { Path } from '../content/source';
import type { Spare } from './draft';
import { fieldAt, groupOf } from './fields';
import { starterOf, type Guide } from './guide';
import { membersOf, thingAround } from './names';
import { remove, set, type Edit } from './text/edits';
import { isKeyed, sortOf, valueAt } from './values';

/** What this value has put by. Its thing may since have been moved, or renamed. */
function spareOf(
  guide: Guide,
  piece: unknown,
  path: Path,
  all: readonly Spare[],
): Spare | undefined {
  const thing = thingAround(guide, piece, path);
  const depth = thing?.path.length ?? 0;
  const ids = thing ? membersOf(guide, piece, thing.sort.noun).map(({ id }) => id) : [];
  const alike = all.filter(
    (spare) =>
      sortOf(spare.path) === sortOf(path) && isEqual(spare.path.slice(depth), path.slice(depth)),
  );
  return (
    alike.find(({ owner }) => owner === (thing?.id ?? '')) ??
    alike.find((spare) => isEqual(spare.path, path) && !ids.includes(spare.owner))
  );
}

/**
 * Makes a value another variant. What that has no place for is put by, and comes back with a
 * variant that has. Whatever else it requires is added.
 */
export function recasting(
  guide: Guide,
  piece: unknown,
  { tagPath, word }: { tagPath: Path; word: string },
  spare: readonly Spare[] = [],
): { edits: Edit[]; spare: Spare[] } {
  const path = tagPath.slice(0, -1);
  const tag = String(tagPath.at(-1));
  const field = fieldAt(guide.field, piece, path);
  const value = valueAt(piece, path);
  const group = groupOf(field, { [tag]: word });
  if (field?.kind !== 'variants' || field.tag !== tag || !group || !isKeyed(value)) {
    return { edits: [set(tagPath, word)], spare: [...spare] };
  }
  const before = spareOf(guide, piece, path, spare);
  const lost = Object.keys(value).filter((key) => !group.keys.has(key));
  const putBy = { ...before?.values, ...pick(value, lost) };
  const starter = starterOf(guide, field, path, { [tag]: word });
  const gained = [...group.keys.keys()].filter(
    (key) => key !== tag && !(key in value) && (key in putBy || group.required.includes(key)),
  );
  const own: Spare = {
    owner: thingAround(guide, piece, path)?.id ?? '',
    path: path.map((step) => (typeof step === 'number' ? step : String(step))),
    values: pick(
      putBy,
      Object.keys(putBy).filter((key) => !group.keys.has(key)),
    ),
  };
  return {
    edits: [
      set(tagPath, word),
      ...lost.map((key) => remove([...path, key])),
      ...gained.map((key) => set([...path, key], putBy[key] ?? valueAt(starter, [key]))),
    ],
    spare: [...spare.filter((each) => each !== before), own],
  };
}
