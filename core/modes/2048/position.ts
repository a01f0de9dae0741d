// What every game of sliding tiles has, whatever its goal.
import * as z from 'zod';
import { randomSchema } from '../../game/random';
import { cellSchema, type Direction, type Journey } from './board';

export const SIZES = [3, 4, 5, 6] as const;
export const sizeOption = z.literal(SIZES).default(4);

export const tilesShape = {
  board: z.array(cellSchema),
  score: z.number().min(0),
  random: randomSchema,
};
export type Tiles = z.infer<z.ZodObject<typeof tilesShape>>;

export type TileHappening =
  | { type: 'slid'; direction: Direction; journeys: Journey[]; made: number[]; score: number }
  | { type: 'spawned'; cell: number; value: number };

export function isTileHappening(happening: { type: string }): happening is TileHappening {
  return happening.type === 'slid' || happening.type === 'spawned';
}
