import { bracedTexts } from '../content/brace-findings';
import { canBeAsked, withNameChanged } from '../content/braces';
import { folded } from '../game/words';
import { isTaken } from './changes';
import { fieldAt } from './fields';
import { hintAt, type Guide } from './guide';
import { familyOf, membersOf, referencesIn, thingCalled } from './names';
import type { Reference, Thing } from './names';
import { set, type Edit } from './text/edits';
import { isSamePath, valueAt } from './values';

function isMeantBy(guide: Guide, piece: unknown, thing: Thing): (name: string) => boolean {
  const family = membersOf(guide, piece, familyOf(thing.sort));
  return (name) => isSamePath(thingCalled(family, name)?.path ?? [], thing.path);
}

function referencesToItsSort(guide: Guide, piece: unknown, { sort }: Thing): Reference[] {
  return referencesIn(guide, piece).filter(({ names }) => [sort.noun, sort.family].includes(names));
}

/** Why a thing cannot have this name, if it cannot. */
export function nameRefusal(
  guide: Guide,
  piece: unknown,
  thing: Thing,
  name: string,
): string | undefined {
  const { sort, path } = thing;
  const field = fieldAt(guide.field, piece, [...path, sort.id]);
  const longest = field?.kind === 'text' ? field.longest : Infinity;
  if (name === '') return 'It needs a name.';
  if (name.length > longest) {
    return `A name may have ${longest} characters, and this has ${name.length}.`;
  }
  const fault = sort.nameFault?.(name);
  if (fault) return `The name ${fault}`;
  if (Object.values(guide.verbs ?? {}).includes(sort.noun) && !canBeAsked(name)) {
    return 'A condition could not ask about that name. Leave out ? | { } < > and =.';
  }
  const isMeant = isMeantBy(guide, piece, thing);
  const family = membersOf(guide, piece, familyOf(sort));
  const loosely = sort.comparedAs?.at(-1) ?? folded;
  // Such as a standard class, whose members would otherwise pass to this one.
  const meansAnother = ({ name: used, path: at }: Reference): boolean =>
    loosely(used) === loosely(name) &&
    !isMeant(used) &&
    (thingCalled(family, used) !== undefined ||
      (hintAt(guide, at).also ?? []).some((word) => folded(word) === folded(name)));
  const isOthers =
    isTaken(guide, piece, sort, name, thing) ||
    referencesToItsSort(guide, piece, thing).some(meansAnother);
  return isOthers ? `Something else is already called "${name}".` : undefined;
}

/** Gives a thing another id, and mends all that means it. A title that was its id follows. */
export function renaming(guide: Guide, piece: unknown, thing: Thing, name: string): Edit[] {
  const { sort, path, id } = thing;
  const isMeant = isMeantBy(guide, piece, thing);
  // A word that the format keeps for itself never meant a thing, though one was called that.
  const links = referencesToItsSort(guide, piece, thing).filter(
    (link) =>
      isMeant(link.name) &&
      !(sort.nameFault?.(link.name) && hintAt(guide, link.path).also?.includes(folded(link.name))),
  );
  const title = sort.title && valueAt(thing.value, [sort.title]) === id ? [sort.title] : [];
  const own = [sort.id, ...title].map((key) => [...path, key]);
  const isAsked = (verb: string, old: string): boolean =>
    guide.verbs?.[verb] === sort.noun && isMeant(old);
  const conditions = bracedTexts(piece).flatMap(({ text, path: at }) => {
    const mended = withNameChanged(text, name, isAsked);
    return mended === text ? [] : [set(at, mended)];
  });
  return [...conditions, ...[...own, ...links.map((link) => link.path)].map((at) => set(at, name))];
}
