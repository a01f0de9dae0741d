// A setup as saves and practice cards hold it.
import * as z from 'zod';
import { optionsSchemaOf, rulesetFor, type Mode } from '../mode';
import type { Ruleset } from '../ruleset';
import { HOUSE_RULES, type Move, type Phased, type Setup } from '../setup';
import { checked, DamagedError, TooNewError } from './stored';

/** The parts that are `unknown` here are checked by the game's own ruleset. */
export const storedSetupShape = {
  rulesVersion: z.int().min(1),
  seed: z.string(),
  options: z.unknown(),
  content: z.unknown(),
  houseRules: z.array(z.string()).readonly().optional(),
  parts: z.array(z.unknown()).readonly().optional(),
};
export type StoredSetup = z.infer<z.ZodObject<typeof storedSetupShape>>;

export function toStored(mode: Mode, setup: Setup): StoredSetup {
  return { rulesVersion: mode.rulesVersion, ...setup };
}

/** What is older than its mode must have been through `migratedIfOld`. */
export function checkedSetup(mode: Mode, stored: StoredSetup): { rules: Ruleset; setup: Setup } {
  if (stored.rulesVersion > mode.rulesVersion) throw new TooNewError();
  if (stored.rulesVersion < mode.rulesVersion) throw new Error('This game has not been migrated.');
  const options = checked(optionsSchemaOf(mode), stored.options, 'options');
  const rules = rulesetFor(mode, options, stored.content);
  const { content, parts = z.never() } = rules.schemas;
  const { seed, houseRules } = stored;
  const setup: Setup = {
    seed,
    options,
    content: checked(content, stored.content, 'content'),
    ...(houseRules && {
      houseRules: checked(z.enum(HOUSE_RULES).array(), houseRules, 'houseRules'),
    }),
    ...(stored.parts && { parts: checked(parts, stored.parts, 'parts') }),
  };
  return { rules, setup };
}

export function checkedPosition(
  rules: Ruleset,
  setup: Setup,
  stored: unknown,
  part: string,
): Phased {
  const position = checked(rules.schemas.position, stored, part);
  if (!rules.isConsistent(position, setup))
    throw new DamagedError(`"${part}" does not fit this game`);
  return position;
}

/** A save, or a practice card, which has a position and no moves. */
export interface StoredGame extends StoredSetup {
  readonly id: string;
  readonly imported?: boolean | undefined;
  readonly position: unknown;
  readonly moves?: string | readonly Move[];
  readonly cursor?: number;
  readonly checkpoints?: readonly unknown[];
}
