import * as z from 'zod';
import { optionsSchema as classicOptions } from '../classic/position';
import { CALLINGS, TIERS } from './choices';

export const optionsSchema = classicOptions
  .extend({
    /** The tier of a Descent, which is played in place of the campaign. */
    descent: z.literal(TIERS).optional(),
    /** Without one, the seed chooses. */
    hero: z.enum(CALLINGS).optional(),
  })
  .refine(({ descent, hero }) => hero === undefined || descent !== undefined, {
    path: ['hero'],
    error: 'only a Descent has a choice of heroes',
  });
export type Options = z.infer<typeof optionsSchema>;
