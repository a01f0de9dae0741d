// The names and figures of an expedition's rules. World files and saves rely on all of them.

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
export const USUAL_RHYTHM: readonly Beat[] = ['swipe', 'feint', 'wallop'];

/** What the hero does in a round. To `throw` is to have the last word. */
export type Tactic = 'fight' | 'charge' | 'parry' | 'throw';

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

/** In daylight. */
export const TIME = { step: 1, try: 1, guess: 1, abandon: 2, rest: 3, faint: 4 } as const;
/** In health. */
export const HEALS = { rest: 10, trifle: 15, word: 5 } as const;
export const BASH_HURTS = 6;
export const HIDE = 4;
export const PRICKLES = 2;
export const USUAL_HOLD = 4;

/** Lower than in other worlds, so that the coach can work a whole fight out at once. */
export const MOST = { rooms: 60, health: 99, creatureHealth: 200, extra: 10, hold: 6 } as const;
export const MOST_DAYLIGHT = 999;
