import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { TROLL_IDS } from './trolls';

// The upper limits bound the work of solving a gauntlet exactly.

const trollSchema = z.object({
  id: z.enum(TROLL_IDS),
  health: z.int().min(1).max(20),
  hoard: z.int().min(1).max(99),
  /** One a round, over and over. 0 is a pause. */
  attacks: z
    .array(z.int().min(0).max(20))
    .max(6)
    .refine((attacks) => attacks.some((attack) => attack > 0), 'a troll must attack at some point'),
});
export type Troll = z.infer<typeof trollSchema>;

const heroSchema = z.object({
  /** At the start of each night. */
  health: z.int().min(1).max(30),
  /** Added to every jab, and to every swing that lands. */
  might: z.int().min(0).max(5),
  /** How many of a swing's misses land after all. */
  aim: z.int().min(0).max(3),
});
export type Hero = z.infer<typeof heroSchema>;

export const gauntletSchema = z.object({
  /** The gold to bank. */
  target: z.int().min(1).max(200),
  hero: heroSchema,
  /** Each night's trolls, in the order in which they are met. */
  nights: z.array(z.array(trollSchema).min(1).max(6)).min(1).max(5),
});
export type Gauntlet = z.infer<typeof gauntletSchema>;

export function goldOf(trolls: readonly Troll[]): number {
  return sumBy(trolls, ({ hoard }) => hoard);
}
