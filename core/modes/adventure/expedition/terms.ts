// The figures of an expedition's rules.
import type { Beat } from '../content/traits';

export const USUAL_RHYTHM: readonly Beat[] = ['swipe', 'feint', 'wallop'];

/** What the hero does in a round. To `throw` is to have the last word. */
export type Tactic = 'fight' | 'charge' | 'parry' | 'throw';

/** In daylight. */
export const TIME = { step: 1, try: 1, guess: 1, abandon: 2, rest: 3, faint: 4 } as const;
/** In health. */
export const HEALS = { rest: 10, trifle: 15, word: 5 } as const;
export const BASH_HURTS = 6;
export const HIDE = 4;
export const PRICKLES = 2;
export const USUAL_HOLD = 4;
