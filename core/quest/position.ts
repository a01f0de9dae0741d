import * as z from 'zod';
import { optionsSchemaOf } from '../game/mode';
import { HOUSE_RULES, type Phased, type Setup, type Step } from '../game/setup';
import type { Change } from './change';
import { GAME_IDS, type GameId } from './gifts';
import { boonSchema, companionSchema, heroKindIn, type Road } from './road';
import type { BoonId } from './stock/boons';
import { FIRST_COMPANION, type CompanionId } from './stock/companions';
import { HERO_IDS } from './stock/heroes';
import { FATES, type FateId } from './stock/story';
import { STOP_GAMES } from './stops/games';
import type { StopGame } from './stops/stop-game';
import { TIERS } from './tiers';

export const DEFAULT_NAME = 'Rook';
export const MAX_NAME = 40;
export const MOST_COMPANIONS = 4;

export const optionsSchema = z.object({
  name: z
    .string()
    .overwrite((name) => name.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .min(1, 'the hero needs a name')
    .max(MAX_NAME, `a name has at most ${MAX_NAME} characters`)
    .default(DEFAULT_NAME),
  tier: z.literal(TIERS).default(1),
  hero: z.enum(HERO_IDS).optional(),
  /** Counts the player's quests, so that each has other villains and other words than the last. */
  chapter: z.int().min(1).max(9999).optional(),
});
export type Options = z.infer<typeof optionsSchema>;

const count = z.int().min(0);
const kitShape = {
  boons: z.array(boonSchema),
  companions: z.array(companionSchema).min(1).max(MOST_COMPANIONS),
  marks: z.array(z.string()).default([]),
  /** The share of their health, in per cent, that the hero starts the next game without. */
  wounds: count.max(90).default(0),
};

const heroSchema = z.object({
  life: count,
  maxLife: count.min(1),
  gold: count,
  kindness: z.int(),
  isScouting: z.boolean(),
  ...kitShape,
});
export type Hero = z.infer<typeof heroSchema>;

/** What a stop's game is made from. It is the hero's kit on entering, which a prize then changes. */
const entryShape = {
  row: count,
  place: count,
  attempt: count,
  danger: count.default(0),
  ...kitShape,
};
export type Entry = z.infer<z.ZodObject<typeof entryShape>>;

/** A stop's game as it was made on entering, which no later change to its generator can alter. */
export interface StoredStop {
  readonly game: GameId;
  readonly entry: Entry;
  readonly setup: Setup;
}

/** Something of one stop, which is checked by the schema of that stop's game alone. */
function ofAnyGame<Shape extends z.ZodRawShape>(shapeOf: (game: StopGame) => Shape) {
  const ofGame = (game: GameId) =>
    z.object({ game: z.literal(game), entry: z.object(entryShape), ...shapeOf(STOP_GAMES[game]) });
  const [first, ...rest] = GAME_IDS;
  return z.discriminatedUnion('game', [ofGame(first), ...rest.map(ofGame)]);
}

export const stopsSchema: z.ZodType<StoredStop[]> = z.array(
  ofAnyGame(({ mode, rules }) => ({
    setup: z.object({
      seed: z.string(),
      options: optionsSchemaOf(mode),
      content: rules.schemas.content,
      houseRules: z.enum(HOUSE_RULES).array().optional(),
    }),
  })),
);

export type QuestSetup = Setup<Options, Road>;

export interface Visit {
  readonly entry: Entry;
  readonly game: GameId;
  readonly position: Phased;
  /** How many of the quest's latest moves were made in it. */
  readonly moves: number;
}

const visitSchema: z.ZodType<Visit> = ofAnyGame(({ rules }) => ({
  position: rules.schemas.position,
  moves: count,
}));

const trailStepSchema = z.object({
  row: count,
  place: count,
  isWon: z.boolean(),
  isFine: z.boolean().optional(),
  /** The share of their health, in per cent, that it took from the hero. */
  harm: count.max(100).optional(),
});
export type TrailStep = z.infer<typeof trailStepSchema>;

export const positionSchema = z.object({
  phase: z.enum([
    'fork',
    'stop',
    'aftermath',
    'draft',
    'halt',
    'parlour',
    'home',
    'stayed',
    'frozen',
  ]),
  hero: heroSchema,
  /** Every stop that has ended, in order. A round may be there more than once. */
  trail: z.array(trailStepSchema),
  /** The boons that are laid out, or about to be. */
  draft: z.array(boonSchema).min(1).optional(),
  visit: visitSchema.optional(),
  fate: z.enum(Object.keys(FATES) as FateId[]).optional(),
});
export type Position = z.infer<typeof positionSchema>;

export type Gain = Change<BoonId, CompanionId>;

export type Happening =
  | { type: 'opened' }
  | { type: 'actBegan' | 'villainFell'; act: number }
  | { type: 'entered'; entry: Entry; earlier: number }
  | { type: 'inside'; game: GameId; entry: Entry; happening: unknown }
  | { type: 'stopEnded'; step: TrailStep; earlier: number; verdict: string }
  | { type: 'arrived'; name: string; text: string }
  | { type: 'told'; text: string }
  | { type: 'changed'; gain: Gain; hero: Hero }
  | { type: 'ended'; fate: FateId };

export type Result = Step<Position, Happening>;

export function begin({ content }: QuestSetup): Position {
  const { life, gold } = content.terms;
  const { boons = [], friends = [] } = heroKindIn(content) ?? {};
  const kit = {
    boons: [...boons],
    companions: [FIRST_COMPANION, ...friends],
    marks: [],
    wounds: 0,
  };
  return {
    phase: 'fork',
    hero: { life, maxLife: life, gold, kindness: 0, isScouting: false, ...kit },
    trail: [],
  };
}
