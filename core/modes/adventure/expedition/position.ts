import * as z from 'zod';
import type { Setup } from '../../../game/setup';
import type { Beat } from '../content/traits';
import { ownWords, type World } from '../content/world';
import {
  ENDINGS,
  PHASES,
  positionShape,
  roomsField,
  sizeOption,
  startingOut,
  type Placed,
} from '../position';
import { fullHealth } from './sword';
import type { Tactic } from './terms';

export const optionsSchema = z
  .object({ size: sizeOption, expedition: sizeOption })
  .refine(({ size, expedition }) => !size || !expedition, {
    path: ['size'],
    error: 'an expedition has its own size',
  });
export type Options = z.infer<typeof optionsSchema>;
export type ExpeditionSetup = Setup<Options, World>;

export const positionSchema = z.object({
  phase: z.enum([...PHASES, 'choosing', 'crowded', ...ENDINGS, 'benighted']),
  ...positionShape,
  daylight: z.int().min(0),
  /** Every word that was ever chosen, in order. */
  taken: roomsField,
  /** The last word has been had in this challenge. */
  hasThrown: z.boolean(),
});
export type Position = z.infer<typeof positionSchema>;

/** What happens only under these rules. */
export type Incident =
  | { type: 'crossed' | 'offered' | 'fetched' | 'benighted'; room: number }
  | { type: 'dimmed'; daylight: number }
  | { type: 'ambushed'; room: number; damage: number; left: number }
  | { type: 'loomed'; room: number; beat: Beat }
  | Attack
  | { type: 'answered'; room: number; tactic: Tactic; damage: number; left: number; round: number }
  | { type: 'chose'; word: number }
  | { type: 'crowded' | 'briefed' }
  | { type: 'swallowed'; word: number; healed: number }
  | { type: 'rested' | 'mended'; healed: number; daylight: number }
  | { type: 'bashed'; room: number; damage: number };
export type Happening = Placed<Incident, Position>;

export interface Attack {
  type: 'attacked';
  room: number;
  tactic: Tactic;
  /** With the poison. */
  damage: number;
  poison: number;
  left: number;
  clings: boolean;
  /** The word that was thrown. */
  word?: number;
}

export function begin({ seed, content: world }: ExpeditionSetup): Position {
  const { hero, daylight = 0 } = world;
  const carried = ownWords(world);
  return {
    phase: 'exploring',
    ...startingOut(seed, fullHealth(world, carried) - (hero.wounds ?? 0)),
    carried,
    trifles: hero.trifles ?? 0,
    daylight,
    taken: [],
    hasThrown: false,
  };
}

export function isOver({ phase }: Position): boolean {
  return [...ENDINGS, 'benighted'].includes(phase);
}

export function isPicking({ phase }: Position): boolean {
  return phase === 'choosing' || phase === 'crowded';
}
