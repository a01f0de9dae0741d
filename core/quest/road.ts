import { uniq } from 'es-toolkit';
import * as z from 'zod';
import { present } from '../present';
import { GAME_IDS, type GameId } from './gifts';
import { BOON_IDS } from './stock/boons';
import { COMPANION_IDS } from './stock/companions';
import { HERO_IDS, heroKindOf, type HeroKind } from './stock/heroes';
import { SCENE_IDS } from './stock/scenes';
import { ACTS } from './stock/story';
import { VILLAIN_IDS, villainOf, type Villain } from './stock/villains';
import { termsSchema } from './tiers';

// A quest's content: the whole road, as it is seen on the map.

export const MOST_DANGER = 5;

export const boonSchema = z.enum(BOON_IDS);
export const companionSchema = z.enum(COMPANION_IDS);

/** What a meeting gives, where one of its choices gives a boon or a companion. */
const favours = { boon: boonSchema, companion: companionSchema };

const haltSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('camp') }),
  z.object({
    kind: z.literal('merchant'),
    wares: z.array(boonSchema).max(5),
    goods: z.array(z.enum(['soup', 'socks', 'gossip'])).max(3),
  }),
  /** With `recalls`, the sequel to an earlier choice takes the scene's place, if one is owed. */
  z.object({
    kind: z.literal('scene'),
    scene: z.enum(SCENE_IDS),
    recalls: z.literal(true).optional(),
    ...favours,
  }),
  z.object({ kind: z.literal('postman'), ...favours }),
]);
export type Halt = z.infer<typeof haltSchema>;

const words = z.string().max(400);

const stopSchema = z.object({
  game: z.enum(GAME_IDS),
  act: z
    .int()
    .min(0)
    .max(ACTS.length - 1),
  name: words,
  text: words,
  /** For an adventure: the place at its far end. */
  goal: words.optional(),
  danger: z.int().min(1).max(MOST_DANGER),
  /** It is a round with the act's villain, and is left behind only by winning it. */
  isRound: z.literal(true).optional(),
  /** Gold that is paid to enter. */
  bid: z.int().min(1).optional(),
  prize: z.object({
    life: z.int().optional(),
    gold: z.int().min(1).optional(),
    boon: boonSchema.optional(),
    companion: companionSchema.optional(),
    /** Boons to choose one from. The first few that the hero lacks are laid out. */
    draft: z.array(boonSchema).min(1).optional(),
  }),
  /** What lies beyond it. */
  halt: haltSchema.optional(),
  /** The places in the next row that can be reached from it. */
  next: z.array(z.int().min(0)),
});
export type Stop = z.infer<typeof stopSchema>;

export const roadSchema = z
  .object({
    /** Without one, the hero has no kit and no favourite games. */
    hero: z.enum(HERO_IDS).optional(),
    /** Which of its tellings the story has, and how far the postman has got. */
    chapter: z.int().min(0),
    terms: termsSchema,
    villains: z.array(z.enum(VILLAIN_IDS)).length(ACTS.length),
    rows: z.array(z.array(stopSchema).min(1).max(3)).min(1).max(30),
  })
  .refine(
    ({ rows }) =>
      rows.every(
        (row, index) =>
          row.some(({ bid }) => !bid) &&
          row.every(
            ({ next }) =>
              (next.length > 0 || index === rows.length - 1) &&
              next.every((place) => rows[index + 1]?.[place]),
          ),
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

/** The road's end is in its last act. */
export function actAt({ rows }: Road, row: number): number {
  return rows[row]?.[0]?.act ?? ACTS.length - 1;
}

/** From 0 to 2: how large a kit the foes here are made for. */
export function riseAt(road: Road, { row }: Spot): number {
  return road.terms.hasRisingFoes ? actAt(road, row) : 0;
}

export function endsAct(road: Road, row: number): boolean {
  return row === road.rows.length - 1 || actAt(road, row + 1) > actAt(road, row);
}

export function villainIn(road: Road, act: number): Villain {
  return villainOf(present(road.villains[act]));
}

/** By the road itself, since an older one has other rounds than its villain has today. */
export function gamesOfVillain({ rows }: Road, act: number): GameId[] {
  return uniq(rows.flat().flatMap((stop) => (stop.isRound && stop.act === act ? stop.game : [])));
}

/** Whoever is fought at this stop. */
export function villainAt(road: Road, spot: Spot): Villain | undefined {
  const { isRound, act } = stopAt(road, spot);
  return isRound && villainIn(road, act);
}

export function heroKindIn({ hero }: Road): HeroKind | undefined {
  return hero && heroKindOf(hero);
}

/** One of several tellings. Two chapters that follow each other get different ones. */
export function telling<Words>(
  all: readonly Words[],
  { chapter }: Pick<Road, 'chapter'>,
  nth = 0,
): Words {
  return present(all[(chapter * Math.floor(all.length / 2) + nth) % all.length]);
}
