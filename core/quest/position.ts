import * as z from 'zod';
import { optionsSchemaOf } from '../game/mode';
import type { Phased, Setup, Step } from '../game/setup';
import type { Change } from './change';
import { GAME_IDS, type GameId } from './gifts';
import { boonSchema, companionSchema, type Road, type Spot } from './road';
import type { BoonId } from './stock/boons';
import { FIRST_COMPANION, type CompanionId } from './stock/companions';
import { FATES, type FateId } from './stock/story';
import { STOP_GAMES } from './stops/games';
import { termsOf, TIERS } from './tiers';

export const DEFAULT_NAME = 'Rook';
export const MAX_NAME = 40;
export const MOST_COMPANIONS = 4;
const PURSE = 5;

export const optionsSchema = z.object({
  name: z
    .string()
    .overwrite((name) => name.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .min(1, 'the hero needs a name')
    .max(MAX_NAME, `a name has at most ${MAX_NAME} characters`)
    .default(DEFAULT_NAME),
  tier: z.literal(TIERS).default(1),
});
export type Options = z.infer<typeof optionsSchema>;

const count = z.int().min(0);
const kitShape = {
  boons: z.array(boonSchema),
  companions: z.array(companionSchema).min(1).max(MOST_COMPANIONS),
  isScouting: z.boolean(),
};

const heroSchema = z.object({
  life: count,
  maxLife: count.min(1),
  gold: count,
  kindness: z.int(),
  ...kitShape,
});
export type Hero = z.infer<typeof heroSchema>;

/** What a stop's game is made from. It is the hero's kit on entering, which a prize then changes. */
const entryShape = { row: count, place: count, attempt: count, ...kitShape };
export type Entry = z.infer<z.ZodObject<typeof entryShape>>;

/** A stop's game as it was made on entering, which no later change to its generator can alter. */
export interface StoredStop {
  readonly game: GameId;
  readonly entry: Entry;
  readonly setup: Setup;
}

export const stopsSchema: z.ZodType<StoredStop[]> = z.array(
  z.union(
    GAME_IDS.map((game) => {
      const { mode, rules } = STOP_GAMES[game];
      const setup = z.object({
        seed: z.string(),
        options: optionsSchemaOf(mode),
        content: rules.schemas.content,
      });
      return z.object({ game: z.literal(game), entry: z.object(entryShape), setup });
    }),
  ),
);

export type QuestSetup = Setup<Options, Road>;

export interface Visit {
  readonly entry: Entry;
  readonly game: GameId;
  readonly position: Phased;
  /** How many of the quest's latest moves were made in it. */
  readonly moves: number;
}

const visitSchema: z.ZodType<Visit> = z.union(
  GAME_IDS.map((game) =>
    z.object({
      entry: z.object(entryShape),
      game: z.literal(game),
      position: STOP_GAMES[game].rules.schemas.position,
      moves: count,
    }),
  ),
);

export const positionSchema = z.object({
  phase: z.enum(['fork', 'stop', 'aftermath', 'halt', 'parlour', 'home', 'stayed', 'frozen']),
  hero: heroSchema,
  /** Every stop that has ended, in order. A set piece may be there more than once. */
  trail: z.array(z.object({ row: count, place: count, isWon: z.boolean() })),
  visit: visitSchema.optional(),
  fate: z.enum(Object.keys(FATES) as FateId[]).optional(),
});
export type Position = z.infer<typeof positionSchema>;

export type Gain = Change<BoonId, CompanionId>;

/** A choice that costs gold. */
export interface Priced {
  readonly label: string;
  readonly price: number;
}

export type Happening =
  | { type: 'opened' | 'thrownOut' }
  | { type: 'actBegan' | 'rivalFell'; row: number }
  | { type: 'entered'; spot: Spot; isFirstOfKind: boolean }
  | { type: 'inside'; game: GameId; entry: Entry; happening: unknown }
  | { type: 'stopEnded'; spot: Spot; isWon: boolean }
  | { type: 'arrived'; name: string; text: string; missed: Priced[] }
  | { type: 'told'; text: string }
  | { type: 'changed'; gain: Gain; hero: Hero }
  | { type: 'ended'; fate: FateId };

export type Result = Step<Position, Happening>;

export function begin({ options }: QuestSetup): Position {
  const { life } = termsOf(options.tier);
  const kit = { boons: [], companions: [FIRST_COMPANION], isScouting: false };
  return {
    phase: 'fork',
    hero: { life, maxLife: life, gold: PURSE, kindness: 0, ...kit },
    trail: [],
  };
}
