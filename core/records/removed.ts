import * as z from 'zod';
import { meritSchema, outcomeSchema, variantSchema } from '../game/scoring';
import type { Scored } from './fold';

const remainsSchema = z.object({
  id: z.string(),
  mode: z.string(),
  seed: z.string(),
  createdAt: z.number().optional(),
  merit: meritSchema,
  overview: z.object({ variant: variantSchema, outcome: outcomeSchema.optional() }),
});

/** What is left of the games that were removed for good: enough to score them. */
export const removedSchema = z.object({ version: z.literal(1), games: z.array(remainsSchema) });
export type Removed = z.infer<typeof removedSchema>;

export function withRemoved(removed: Removed, games: readonly Scored[]): Removed {
  // A daily game can be begun and removed again under the same id, so the id alone is no key.
  const remains = [...removed.games, ...games].map((game) => remainsSchema.parse(game));
  const distinct = new Map(remains.map((game) => [JSON.stringify(game), game]));
  return distinct.size === removed.games.length
    ? removed
    : { ...removed, games: [...distinct.values()] };
}
