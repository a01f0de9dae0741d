import { parse } from 'yaml';
import * as z from 'zod';
import { stock as classicStock, type StockPlace } from '../../generator/stock';
import { SCENERY } from '../../content/pictures';
import { COLOURS } from '../../content/traits';
import { creatureSchema, enhancementSchema } from '../../content/world';
import castText from '../content/cast.yaml?raw';
import questsText from '../content/quests.yaml?raw';
import regionsText from '../content/regions.yaml?raw';
import wordsText from '../content/words.yaml?raw';

// Seeds pick from these lists by position, so adding or moving an entry changes every expedition.

export const SHAPES = ['trek', 'round-up', 'errand', 'fork'] as const;
export type Shape = (typeof SHAPES)[number];

const text = z.string();

/** "Name | picture | description", or the name of a classic place. */
const placeSchema = text
  .transform((line): unknown => {
    const [name, picture, description] = line.split(' | ');
    return (
      classicStock().places.find((place) => place.name === line) ?? { name, picture, description }
    );
  })
  .pipe(
    z.object({ name: text, picture: z.enum(SCENERY), description: text }),
  ) satisfies z.ZodType<StockPlace>;

/** An entry that is `like` a classic one starts as a copy of it. */
function borrowing(list: 'fighters' | 'jokers') {
  return (entry: unknown): unknown => {
    const { like, ...own } = entry as { like?: string };
    return { ...classicStock()[list].find(({ name }) => name === like), ...own };
  };
}

const character = creatureSchema.omit({ health: true, damage: true, extra: true });
const fighterSchema = character.extend({ entrance: text });

const regionSchema = z.object({
  name: text,
  colour: z.enum(COLOURS),
  description: text,
  chests: z.array(text),
  places: z.array(placeSchema),
  creatures: z.array(z.preprocess(borrowing('fighters'), fighterSchema)),
});
export type Region = z.infer<typeof regionSchema>;

export const questSchema = z.object({
  id: text,
  shape: z.enum(SHAPES),
  title: text,
  intro: text,
  items: z.array(text).default([]),
  foes: z.array(fighterSchema.extend({ place: placeSchema })).default([]),
  goals: z.array(z.object({ place: placeSchema, shut: text, ending: text })),
});
export type Quest = z.infer<typeof questSchema>;

const stockSchema = z.object({
  regions: z.array(regionSchema),
  quests: z.array(questSchema),
  words: z.object({ plain: z.array(enhancementSchema), fine: z.array(enhancementSchema) }),
  jokers: z.array(
    z.preprocess(
      borrowing('jokers'),
      character.extend({ joke: text, pleased: text, insult: text }),
    ),
  ),
  puzzles: z.array(
    z.tuple([text], text).transform(([question, ...answer]) => ({ question, answer })),
  ),
});

let loaded: z.infer<typeof stockSchema> | undefined;

export function stock(): z.infer<typeof stockSchema> {
  return (loaded ??= stockSchema.parse({
    regions: parse(regionsText) as unknown,
    quests: parse(questsText) as unknown,
    words: parse(wordsText) as unknown,
    ...(parse(castText) as object),
  }));
}
