import type { Hint, Sort } from '../guide';

/** For the keys that every format has. */
export const COMMON_HINTS: Readonly<Record<string, Hint>> = {
  emberhall: { label: 'Kind of file', isTechnical: true },
  version: { label: 'Version of the format', isTechnical: true },
  markup: {
    label: 'Emphasis and braces',
    help: 'On, a text can have *emphasis*, and figures and conditions in braces. Off, all are shown as typed.',
  },
  backdrop: { help: 'What surrounds the scenes, in place of the game’s own.' },
  wording: { label: 'Words' },
  image: {
    label: 'Own picture',
    names: 'picture',
    help: 'A picture of your own, in place of the game’s.',
  },
  'pictures.data': {
    label: 'The picture',
    help: 'A large one is shrunk. It travels inside the file.',
  },
  blurb: { label: 'In a sentence' },
};

/** For a format whose own `image` is its backdrop, and whose parts with these keys have one too. */
export function imageHints(...parts: string[]): Record<string, Hint> {
  return {
    image: { label: 'Own backdrop', names: 'picture', help: 'A picture that fills every scene.' },
    ...Object.fromEntries(parts.map((part) => [`${part}.image`, COMMON_HINTS.image ?? {}])),
  };
}

export const PICTURES: Sort = {
  noun: 'picture',
  plural: 'Pictures',
  list: 'pictures',
  id: 'name',
  isPlaced: true,
};
