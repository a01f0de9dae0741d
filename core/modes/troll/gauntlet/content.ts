import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { CHIEF_IDS, isChief } from './chiefs';
import { HABITS, type HabitId } from './habits';
import { TIERS } from './tiers';
import { TROLL_IDS } from './trolls';
import { edgeIn, WARE_IDS, type WareId } from './wares';

// The upper limits bound the work of solving a gauntlet exactly.

const lineSchema = z.string().max(400);

/** Someone who is no troll, and fights in a troll's place with these words. */
const guestSchema = z.object({
  name: lineSchema,
  habit: z.enum(Object.keys(HABITS) as HabitId[]),
  weapon: lineSchema,
  enters: lineSchema,
  falls: lineSchema,
  kills: lineSchema,
  isLeft: lineSchema,
});
export type Guest = z.infer<typeof guestSchema>;

const trollSchema = z.object({
  id: z.enum([...TROLL_IDS, ...CHIEF_IDS]),
  guest: guestSchema.optional(),
  health: z.int().min(1).max(30),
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
  wares: z.array(z.enum(WARE_IDS)).max(64).optional(),
});
export type Hero = z.infer<typeof heroSchema>;

const lotSchema = z.object({ id: z.enum(WARE_IDS), price: z.int().min(0).max(99) });
/** A ware on the pedlar's tray. */
export type Lot = z.infer<typeof lotSchema>;

export const gauntletSchema = z.object({
  /** The gold to bank. */
  target: z.int().min(1).max(200),
  hero: heroSchema,
  /** Each night's trolls, in the order in which they are met. */
  nights: z.array(z.array(trollSchema).min(1).max(6)).min(1).max(5),
  /** What the pedlar offers after each night. The hero may buy one lot each morning. */
  trays: z.array(z.array(lotSchema).max(3)).max(4).optional(),
  /** Names its table of scores. */
  tier: z.literal(TIERS).optional(),
});
export type Gauntlet = z.infer<typeof gauntletSchema>;

/** What these trolls give to this hero. */
export function goldOf(trolls: readonly Troll[], { wares }: Pick<Hero, 'wares'> = {}): number {
  return sumBy(trolls, ({ hoard }) => hoard + edgeIn(wares, 'teeth'));
}

export function withWare(hero: Hero, id: WareId): Hero {
  const health = Math.max(1, hero.health + edgeIn([id], 'health'));
  return { ...hero, health, wares: [...(hero.wares ?? []), id] };
}

/** The troll whose crown doubles the score. With one in the hill, a game may go on after the debt is paid. */
export function chiefOf({ nights }: Pick<Gauntlet, 'nights'>): Troll | undefined {
  return nights.at(-1)?.find(isChief);
}

/** Whom a duel is against. */
export function guestIn({ nights }: Pick<Gauntlet, 'nights'>): Guest | undefined {
  return nights[0]?.at(-1)?.guest;
}
