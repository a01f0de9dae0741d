import * as z from 'zod';
import { flagField, wholeNumberField } from '../../../content/fields';

// What a file can say about a relic or a skill. Saves hold these words, so none is ever taken away.

/** The moments of a fight that a relic can answer. */
export const CUES = [
  ...(['start', 'round', 'attack', 'six', 'low', 'defend'] as const),
  ...(['parry', 'hurt', 'skill', 'drink', 'victory', 'pair'] as const),
] as const;
export type Cue = (typeof CUES)[number];

const CIRCUMSTANCES = ['wounded', 'warded', 'focused', 'idle', 'poisoned', 'failing'] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

const MEASURES = ['focus', 'poison', 'ward', 'purse'] as const;
export type Measure = (typeof MEASURES)[number];

/** The rules of battle that a relic can change outright. */
export const BENDS = [
  ...(['bestAttack', 'bestGuard', 'highFives', 'pierce', 'curseProof', 'lastingPoison'] as const),
  ...(['quickDrink', 'bloodPrice', 'deepFocus', 'calm', 'cleanEscape', 'spareLife'] as const),
  ...(['earlyDie', 'lowFoe'] as const),
] as const;
export type Bend = (typeof BENDS)[number];

/** The gold that counts as one under `per: purse`. */
export const PURSE = 25;
/** The health that `bloodPrice` asks for each missing point of focus. */
export const BLOOD_PRICE = 2;
/** What `deepFocus` adds to the most focus that a hero can hold. */
export const DEEP_FOCUS = 2;

const size = wholeNumberField(1, 99).optional();

export const deedSchema = z.strictObject({
  focus: size.describe('Focus gained.'),
  ward: size.describe('Ward gained: it takes damage in place of health, for this fight.'),
  might: size.describe('Strength gained for this fight.'),
  edge: size.describe('Added to the hero’s next attack.'),
  hp: wholeNumberField(-99, 99).optional().describe('Health restored, or lost. It never kills.'),
  gp: size.describe('Gold gained.'),
  sunder: size.describe('Armour that the monster loses.'),
  weaken: size.describe('Strength that the monster loses.'),
  poison: size.describe('Poison added. It hurts before each move of the monster, and fades by 1.'),
  damage: size.describe('Damage that no defense stops.'),
  per: z.enum(MEASURES).optional().describe('The amounts above count once for each of these.'),
  stun: flagField().optional().describe('The monster loses the move that it has shown.'),
  guard: flagField().optional().describe('The hero defends.'),
  strike: wholeNumberField(1, 5).optional().describe('The hero attacks this many times.'),
});
export type Deed = z.infer<typeof deedSchema>;

export const triggerSchema = z.strictObject({
  when: z.enum(CUES),
  while: z.enum(CIRCUMSTANCES).optional(),
  ...deedSchema.shape,
});
export type Trigger = z.infer<typeof triggerSchema>;

/** A deed with every key present, which the coach's thousands of rehearsals read much faster. */
export interface Power extends Required<Omit<Deed, 'per'>> {
  readonly item: string;
  readonly per: Measure | undefined;
  readonly while: Circumstance | undefined;
  /** The focus that it takes, if it is a skill. */
  readonly cost: number;
}
