// What a file can say about how a monster bends the rules. Saves hold these words, so none is ever taken away.
import * as z from 'zod';
import { wholeNumberField } from '../../../content/fields';

const size = wholeNumberField(1, 99).optional();
const face = wholeNumberField(1, 6).optional();

export const quirksSchema = z.strictObject({
  shrugs: face.describe('An attack with this die or less does nothing.'),
  dodges: face.describe('An attack with this die or more misses.'),
  odd: size.describe('Added to an attack with an odd die.'),
  learns: size.describe('Taken off each attack after the first of a round.'),
  caps: size.describe('The most that one attack can do.'),
  thorns: size.describe('Damage to the hero for each attack.'),
  staggers: size.describe('It loses its move on taking this much damage in one round.'),
  regrows: size.describe('What it heals in a round in which it is not attacked.'),
  resents: size.describe('Strength gained whenever the hero uses a skill.'),
  bored: size.describe('Strength gained whenever the hero defends.'),
  chills: face.describe('Taken off each of the hero’s dice, down to 1.'),
  purges: size.describe('Its poison fades by this much more.'),
  bursts: size.describe('Damage as it falls, to a hero who is not on guard. It never kills.'),
  resolve: size.describe(
    'Rounds after a stun in which it cannot be stunned. Nor can it be sapped below half its strength.',
  ),
});
export type Quirks = z.infer<typeof quirksSchema>;
export type Quirk = keyof Quirks;
export const QUIRKS = Object.keys(quirksSchema.shape) as Quirk[];
