import type { Settings } from '../../../core/settings';
import { acceleratorOf, type Command } from '../../../core/shortcuts';

export const WAYS = ['Up', 'Down', 'Left', 'Right'] as const;
export type Way = (typeof WAYS)[number];

/** The keys by which the first cards of a hand are played from a gamepad. */
export const CARD_KEYS = ['card1', 'card2', 'card3', 'card4', 'card5', 'card6'] as const;

/** The name that a card asks for, to show the button that presses it. */
export const PRESS = 'press';

/** What a button can do. The first ten have the buttons of the Gamepad API's standard layout, in order. */
export const DEEDS = {
  press: 'Press',
  back: 'Back',
  undo: 'Undo',
  redo: 'Redo',
  previous: 'Previous control',
  next: 'Next control',
  help: 'How to play',
  newGame: 'New game',
  coach: 'Hint',
  settings: 'Settings',
  card1: 'First card',
  card2: 'Second card',
  card3: 'Third card',
  card4: 'Fourth card',
  card5: 'Fifth card',
  card6: 'Sixth card',
} as const;
export type Deed = keyof typeof DEEDS;
export const DEED_NAMES = Object.keys(DEEDS) as Deed[];

export type PadButtons = Settings['padButtons'];

export function placeOfDeed(deed: Deed, chosen: PadButtons): number | null {
  const usual = deed.startsWith('card') ? null : DEED_NAMES.indexOf(deed);
  return chosen[deed] === undefined ? usual : chosen[deed];
}

/** Without these a gamepad could not undo the change. */
const NEEDED: readonly Deed[] = ['press', 'back'];

/** Whatever had that button gets this deed's in exchange. Nothing, if a needed deed would be left without one. */
export function withButton(
  chosen: PadButtons,
  deed: Deed,
  place: number | null,
): PadButtons | undefined {
  const holder =
    place === null ? undefined : DEED_NAMES.find((each) => placeOfDeed(each, chosen) === place);
  const changed = {
    ...chosen,
    ...(holder && { [holder]: placeOfDeed(deed, chosen) }),
    [deed]: place,
  };
  return NEEDED.every((each) => placeOfDeed(each, changed) !== null) ? changed : undefined;
}

export const BUTTON_NAMES = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'],
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
};
export type Make = keyof typeof BUTTON_NAMES;

/** By the maker's USB number, which Chromium puts in a pad's id. */
export function makeOf(id: string): Make {
  return id.includes('Vendor: 054c')
    ? 'playStation'
    : id.includes('Vendor: 057e')
      ? 'nintendo'
      : 'xbox';
}

export function buttonFor(deed: Deed, make: Make, chosen: PadButtons): string | undefined {
  return BUTTON_NAMES[make][placeOfDeed(deed, chosen) ?? -1];
}

const COMMAND_DEEDS = ['undo', 'redo', 'help', 'newGame', 'coach', 'settings'] satisfies Command[];

/** The button that does what this usual key does. An arrow is the same on the D-pad. */
export function buttonLike(key: string, make: Make, chosen: PadButtons): string | undefined {
  if (key.startsWith('Arrow')) return key;
  const deed =
    key === 'Escape'
      ? 'back'
      : (COMMAND_DEEDS.find((name) => acceleratorOf(name) === key) ??
        DEED_NAMES.find((name) => name === key));
  return deed && buttonFor(deed, make, chosen);
}
