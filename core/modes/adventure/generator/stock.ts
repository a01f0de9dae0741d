import { parse } from 'yaml';
import * as z from 'zod';
import castText from '../content/cast.yaml?raw';
import { SCENERY } from '../content/pictures';
import placesText from '../content/places.yaml?raw';
import propsText from '../content/props.yaml?raw';
import { creatureSchema } from '../content/world';
import { POWERS } from '../hero';

// Seeds pick from these lists by position, so adding or moving an entry changes every world.

const text = z.string();
const placeSchema = z
  .tuple([text, z.enum(SCENERY), text])
  .transform(([name, picture, description]) => ({ name, picture, description }));
export type StockPlace = z.infer<typeof placeSchema>;

const character = creatureSchema.omit({ health: true, damage: true, extra: true });
const fighterSchema = character.extend({ entrance: text });
export type Fighter = z.infer<typeof fighterSchema>;

const stockSchema = z.object({
  places: z.array(placeSchema),
  fighters: z.array(fighterSchema),
  jokers: z.array(character.extend({ joke: text, pleased: text, insult: text })),
  quests: z.array(
    z.object({
      title: text,
      intro: text,
      lair: placeSchema,
      keeper: fighterSchema,
      goal: placeSchema,
      shut: text,
      ending: text,
    }),
  ),
  chests: z.array(text),
  puzzles: z.array(
    z.tuple([text], text).transform(([question, ...answer]) => ({ question, answer })),
  ),
  prizes: z.array(z.tuple([text, z.enum(POWERS), text])),
});
export type Stock = z.infer<typeof stockSchema>;

let loaded: Stock | undefined;

export function stock(): Stock {
  return (loaded ??= stockSchema.parse({
    places: parse(placesText) as unknown,
    ...(parse(castText) as object),
    ...(parse(propsText) as object),
  }));
}
