// A quest's content: the whole road, as it is seen on the map.
import * as z from 'zod';
import { GAME_IDS } from './gifts';
import { BOON_IDS } from './stock/boons';
import { COMPANION_IDS } from './stock/companions';
import { SCENE_IDS } from './stock/scenes';
import { ACTS } from './stock/story';

export const MOST_DANGER = 5;
/** The last of them is the act's set piece. */
export const ROWS_IN_ACT = 4;
export const ROWS = ROWS_IN_ACT * ACTS.length;

export const boonSchema = z.enum(BOON_IDS);
export const companionSchema = z.enum(COMPANION_IDS);
const dangerSchema = z.int().min(1).max(MOST_DANGER);

const haltSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('camp') }),
  z.object({ kind: z.literal('merchant'), wares: z.array(boonSchema).max(5) }),
  z.object({
    kind: z.literal('scene'),
    scene: z.enum(SCENE_IDS),
    boon: boonSchema,
    companion: companionSchema,
  }),
]);
export type Halt = z.infer<typeof haltSchema>;

const stopSchema = z.object({
  game: z.enum(GAME_IDS),
  danger: dangerSchema,
  prize: z.object({
    gold: z.int().min(1).optional(),
    boon: boonSchema.optional(),
    companion: companionSchema.optional(),
  }),
  /** What lies beyond it, whether it was won or lost. */
  halt: haltSchema.optional(),
  /** The places in the next row that can be reached from it. */
  next: z.array(z.int().min(0)),
});
export type Stop = z.infer<typeof stopSchema>;

export const roadSchema = z
  .object({ rows: z.array(z.array(stopSchema).min(2).max(3)).length(ROWS) })
  .refine(
    ({ rows }) =>
      rows.every(
        (row, index) =>
          row.every(({ next }) => next.length > 0 || index === ROWS - 1) &&
          row.every(({ next }) => next.every((place) => rows[index + 1]?.[place])),
      ),
    'its roads do not join up',
  );
export type Road = z.infer<typeof roadSchema>;

export interface Spot {
  readonly row: number;
  readonly place: number;
}

export function stopAt({ rows }: Road, { row, place }: Spot): Stop {
  const stop = rows[row]?.[place];
  if (!stop) throw new RangeError(`This road has no stop ${place + 1} in row ${row + 1}.`);
  return stop;
}

export function isSetPiece(row: number): boolean {
  return row % ROWS_IN_ACT === ROWS_IN_ACT - 1;
}

export function actNumberOf(row: number): number {
  return Math.min(Math.floor(row / ROWS_IN_ACT), ACTS.length - 1);
}

export function actOf(row: number): (typeof ACTS)[number] {
  return ACTS[actNumberOf(row)] as (typeof ACTS)[number];
}

export function nameOf(road: Road, spot: Spot): string {
  const { game } = stopAt(road, spot);
  const act = actOf(spot.row);
  return act.places[game][spot.row % ROWS_IN_ACT] ?? act.setPieces[game]?.[0] ?? act.rival;
}
