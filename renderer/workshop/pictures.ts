import Ending from '~icons/game-icons/finish-line';
import Pool from '~icons/game-icons/open-treasure-chest';
import Floor from '~icons/game-icons/stairs';
import Region from '~icons/game-icons/treasure-map';
import Class from '~icons/game-icons/vertical-banner';
import Frame from '~icons/game-icons/wood-frame';
import { PORTRAITS, SCENERY } from '../../core/modes/adventure/content/pictures';
import type { Room as WorldRoom, World } from '../../core/modes/adventure/content/world';
import { ART } from '../../core/modes/dungeon/content/art';
import type { Item } from '../../core/modes/dungeon/content/campaign';
import type { KindName } from '../../core/workshop/draft';
import type { Thing } from '../../core/workshop/names';
import { itemsOf, textOf, valueAt } from '../../core/workshop/values';
import { isThemed } from '../modes/adventure/looks';
import { portraitOf } from '../modes/adventure/portraits';
import { sceneryOf } from '../modes/adventure/scenery';
import { artOfItem, PICTURES } from '../modes/dungeon/pictures';
import { pictureFrom } from '../table/own-picture';
import type { Icon } from '../ui/icon';

function galleryOf<Name extends string>(
  names: readonly Name[],
  iconOf: (name: Name) => Icon,
): ReadonlyMap<string, Icon> {
  return new Map(names.map((name) => [name, iconOf(name)]));
}

/** By the name that a hint gives each. */
export const GALLERIES: Readonly<Partial<Record<string, ReadonlyMap<string, Icon>>>> = {
  art: galleryOf(ART, (name) => PICTURES[name]),
  scenery: galleryOf(SCENERY, (picture) => sceneryOf({ picture } as WorldRoom).icon),
  portraits: galleryOf(PORTRAITS, (picture) => portraitOf({ picture })),
};

const USUAL: Partial<Record<string, Icon>> = {
  floor: Floor,
  pool: Pool,
  ending: Ending,
  class: Class,
  region: Region,
  picture: Frame,
  room: PICTURES.door,
  monster: PICTURES.ogre,
};

/** What the game would draw for it. A draft may be wrong anywhere, so every step has a fallback. */
export function pictureOf(kind: KindName, piece: unknown, thing: Thing): Icon {
  return ownPictureOf(piece, thing) ?? usualPictureOf(kind, piece, thing);
}

export function ownPictureOf(piece: unknown, { sort, value }: Thing): Icon | undefined {
  const name = valueAt(value, [sort.noun === 'picture' ? 'name' : 'image']);
  const found = itemsOf(valueAt(piece, ['pictures'])).find(
    (each) => valueAt(each, ['name']) === name,
  );
  return found === undefined ? undefined : pictureFrom(textOf(valueAt(found, ['data'])));
}

function usualPictureOf(kind: KindName, piece: unknown, { sort, value }: Thing): Icon {
  const word = (key: string): string => textOf(valueAt(value, [key]));
  if (kind === 'world' && sort.noun === 'room') {
    return (
      GALLERIES.scenery?.get(word('picture')) ??
      sceneryOf({ type: word('type') } as WorldRoom, isThemed(piece as World)).icon
    );
  }
  const usual = sort.noun === 'item' ? artOfItem({ kind: word('kind') } as Item) : '';
  return GALLERIES.art?.get(word('art') || usual) ?? USUAL[sort.noun] ?? PICTURES.bag;
}
