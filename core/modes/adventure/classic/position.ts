import * as z from 'zod';
import type { Setup } from '../../../game/setup';
import type { World } from '../content/world';
import { ENDINGS, PHASES, positionShape, sizeOption, startingOut, type Placed } from '../position';

/** With a size, the world is generated from the seed. */
export const optionsSchema = z.object({ size: sizeOption });
export type Options = z.infer<typeof optionsSchema>;
export type AdventureSetup = Setup<Options, World>;

export const positionSchema = z.object({
  phase: z.enum([...PHASES, ...ENDINGS]),
  ...positionShape,
});
export type Position = z.infer<typeof positionSchema>;

/** What happens only under these rules. */
export type Incident =
  | { type: 'gained'; room: number }
  | { type: 'struck'; room: number; damage: number; left: number; clings: boolean }
  | { type: 'wounded'; room: number; damage: number; left: number; round: number };
export type Happening = Placed<Incident, Position>;

export function begin({ seed, content }: AdventureSetup): Position {
  return { phase: 'exploring', ...startingOut(seed, content.hero.health) };
}

export function isOver({ phase }: Position): boolean {
  return ENDINGS.some((ending) => ending === phase);
}
