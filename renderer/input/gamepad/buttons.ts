import { acceleratorOf, type Command } from '../../../core/shortcuts';

export const WAYS = ['Up', 'Down', 'Left', 'Right'] as const;
export type Way = (typeof WAYS)[number];

/** What each button does, in the order of the Gamepad API's standard layout. */
export const DEEDS = [
  ...(['press', 'back', 'undo', 'redo', 'previous', 'next'] as const),
  ...(['help', 'newGame', 'coach', 'settings'] as const),
] as const;
export type Deed = (typeof DEEDS)[number];

const NAMES = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu'],
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+'],
};
export type Make = keyof typeof NAMES;

/** By the maker's USB number, which Chromium puts in a pad's id. */
export function makeOf(id: string): Make {
  return id.includes('Vendor: 054c')
    ? 'playStation'
    : id.includes('Vendor: 057e')
      ? 'nintendo'
      : 'xbox';
}

export function buttonFor(deed: Deed, make: Make): string | undefined {
  return NAMES[make][DEEDS.indexOf(deed)];
}

const COMMAND_DEEDS = ['undo', 'redo', 'help', 'newGame', 'coach', 'settings'] satisfies Command[];

/** The button that does what this usual key does. An arrow is the same on the D-pad. */
export function buttonLike(key: string, make: Make): string | undefined {
  if (key.startsWith('Arrow')) return key;
  const deed =
    key === 'Escape' ? 'back' : COMMAND_DEEDS.find((name) => acceleratorOf(name) === key);
  return deed && buttonFor(deed, make);
}
