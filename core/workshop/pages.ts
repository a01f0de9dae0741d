// Which form shows which part of a piece.
import type { Path } from '../content/source';
import { labelAt } from './guide';
import type { Kind } from './kinds/kind';
import { thingAround, type Thing } from './names';
import { sortOf } from './values';

export interface Page {
  readonly path: Path;
  readonly title: string;
  readonly thing?: Thing;
}

export const FRONT_PAGE: Page = { path: [], title: 'Title page' };

export function pageOfKey(kind: Kind, key: string): Page {
  return { path: [key], title: labelAt(kind, [key]) };
}

export function pageAt(kind: Kind, piece: unknown, path: Path): Page {
  const thing = thingAround(kind, piece, path);
  if (thing) return { path: thing.path, title: thing.title, thing };
  const key = kind.pages.find((each) => each === path[0]);
  return key === undefined ? FRONT_PAGE : pageOfKey(kind, key);
}

/** Whether a key is left out of the form around it, for having pages of its own. */
export function isElsewhere({ pages, sorts }: Kind, path: Path): boolean {
  const sort = sortOf(path);
  return pages.includes(sort) || sorts.some(({ list }) => list === sort);
}
