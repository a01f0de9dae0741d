// What a world file may say of an expedition. Files and saves rely on all of these names.

/** These do nothing by themselves, but words charm and hunt them. */
const KINDS = ['bird', 'beast', 'bug', 'swimmer', 'official'] as const;
export const HABITS = [
  'airborne',
  'armoured',
  'furious',
  'prickly',
  'quick',
  'sly',
  'thick-skinned',
  'touchy',
] as const;
export const TRAITS = [...KINDS, ...HABITS] as const;
export type Habit = (typeof HABITS)[number];
export type Trait = (typeof TRAITS)[number];

/** What a creature does in a round. It goes through its rhythm of these again and again. */
export const BEATS = ['feint', 'swipe', 'wallop'] as const;
export type Beat = (typeof BEATS)[number];

export const COLOURS = [
  'green',
  'teal',
  'blue',
  'purple',
  'pink',
  'rust',
  'gold',
  'olive',
  'grey',
] as const;
export type Colour = (typeof COLOURS)[number];

/** Lower than in other worlds, so that the coach can work a whole fight out at once. */
export const MOST = { rooms: 60, health: 99, creatureHealth: 200, extra: 10, hold: 6 } as const;
export const MOST_DAYLIGHT = 999;
