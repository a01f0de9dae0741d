import { omit } from 'es-toolkit';
import * as z from 'zod';
import { overviewSchema, resultSchema } from '../scoring';
import { passageSchema } from '../story';
import { parseStored } from './stored';
import { storedSetupShape } from './stored-setup';

export const SAVE_FORMAT = 'emberhall-save';
export const SAVE_VERSION = 1;
export const MAX_SEED_LENGTH = 64;
export const MAX_NAME_LENGTH = 60;
export const MAX_SAVE_SIZE = 32_000_000;

/** An id names the game's file, so it can hold nothing that means something in a path. */
export const gameIdSchema = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/);
const timeSchema = z.int().min(0).max(8.64e15);

const headerSchema = z.object({
  id: gameIdSchema,
  mode: z.string(),
  name: z.string().max(MAX_NAME_LENGTH),
  createdAt: timeSchema,
  playedAt: timeSchema,
  seed: z.string().max(MAX_SEED_LENGTH),
  cursor: z.int().min(0),
  assisted: z.boolean(),
  imported: z.boolean().optional(),
});

/** What lists of games and the best scores need from a save. */
export const summarySchema = headerSchema.extend({
  overview: overviewSchema,
  result: resultSchema,
});
export type Summary = z.infer<typeof summarySchema> & {
  /** Higher for a game that was opened later, whatever the clock said. Not part of the save. */
  readonly lastOpened?: number;
};

/** The parts that are `unknown` here are checked by the save's own ruleset, in `restore`. */
export const saveSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  version: z.literal(SAVE_VERSION),
  ...headerSchema.shape,
  /** The format's names for the overview and the result. */
  standing: overviewSchema,
  merit: resultSchema,
  autoplayed: z.boolean(),
  ...omit(storedSetupShape, ['seed']),
  moves: z.union([z.string(), z.array(z.string()).readonly()]),
  position: z.unknown(),
  checkpoints: z.array(z.object({ at: z.int().min(1), position: z.unknown() })).readonly(),
  story: z.array(passageSchema).readonly(),
});
export type Save = z.infer<typeof saveSchema>;

export function summaryOf(save: Save): Summary {
  return { ...headerSchema.parse(save), result: save.merit, overview: save.standing };
}

/** A game with no move is kept only while it is open, unless it has given a look at a daily game. */
export function isWorthKeeping({
  seed,
  moves,
  assisted,
}: Pick<Save, 'seed' | 'moves' | 'assisted'>): boolean {
  return moves.length > 0 || (assisted && /^(daily|puzzle)-/.test(seed));
}

export function parseSave(text: string): Save {
  return parseStored(text, saveSchema, SAVE_VERSION);
}

/** True of a damaged save too, so that its fault can be named. */
export function looksLikeSave(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${SAVE_FORMAT}"`).test(text);
}
