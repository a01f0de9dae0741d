// What is left of the games and drafts that were removed for good.
import { groupBy, uniqBy } from 'es-toolkit';
import * as z from 'zod';
import type { Save, Summary } from '../game/saves/save';
import { rootIdOf } from '../game/saves/save-merge';
import { outcomeSchema, resultSchema, scoreTableSchema, type Result } from '../game/scoring';
import { draftStampSchema } from '../workshop/draft';
import type { Scored } from './fold';

/** Enough to score the game, and to know it when a backup brings it again. */
const remainsSchema = z.object({
  id: z.string(),
  mode: z.string(),
  seed: z.string(),
  createdAt: z.number().optional(),
  playedAt: z.number().optional(),
  cursor: z.int().optional(),
  assisted: z.boolean().optional(),
  imported: z.boolean().optional(),
  /** The format's name for the result. */
  merit: resultSchema,
  overview: z.object({ variant: scoreTableSchema, outcome: outcomeSchema.optional() }),
});
type Remains = z.infer<typeof remainsSchema>;

export const removedSchema = z.object({
  version: z.literal(1),
  games: z.array(remainsSchema),
  drafts: z.array(draftStampSchema).optional(),
});
export type Removed = z.infer<typeof removedSchema>;

export function remainsOf({ result: merit, ...summary }: Summary): Remains {
  return { ...summary, merit };
}

export function scoredBy({ merit: result, ...remains }: Remains): Scored {
  return { ...remains, result };
}

export function withRemoved(removed: Removed, more: Partial<Removed>): Removed {
  // A daily game can be begun and removed again under the same id, so the id alone is no key.
  const distinct = <Item>(schema: z.ZodType<Item>, own: Item[] = [], other: Item[] = []): Item[] =>
    uniqBy([...own, ...other.map((item) => schema.parse(item))], (item) => JSON.stringify(item));
  const drafts = distinct(draftStampSchema, removed.drafts, more.drafts);
  return {
    ...removed,
    games: distinct(remainsSchema, removed.games, more.games),
    ...(drafts.length > 0 && { drafts }),
  };
}

function lastEarnedAt({ unassisted, assisted, firstEnding, assistedWin }: Result): number {
  return Math.max(...[unassisted, assisted, firstEnding, assistedWin].map((one) => one?.at ?? 0));
}

function goesFurther(save: Save, { playedAt, cursor, assisted, merit }: Remains): boolean {
  if (playedAt === undefined || cursor === undefined) {
    return lastEarnedAt(save.merit) > lastEarnedAt(merit);
  }
  // A game without help has had no undo, so one with more moves is other play, whatever the clock said.
  return save.playedAt > playedAt || (!assisted && save.moves.length > cursor);
}

/** Tells whether a save is of a game that was removed, and has not been played further since. */
export function removalTest({ games }: Removed): (save: Save) => boolean {
  const keyOf = ({ id, createdAt }: Pick<Remains, 'id' | 'createdAt'>): string =>
    `${rootIdOf(id)} ${createdAt ?? ''}`;
  const byGame = groupBy(games, keyOf);
  return (save) => byGame[keyOf(save)]?.some((remains) => !goesFurther(save, remains)) ?? false;
}
