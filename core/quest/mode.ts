import type { Mode } from '../game/mode';
import { countdown, offers, parse, toEvent } from './commands';
import { collections, finds } from './finds';
import { generateRoad } from './generate';
import { questMachine } from './machine';
import { questName } from './name';
import { narrate, recount } from './narrate';
import { begin, optionsSchema, positionSchema } from './position';
import type { Happening, Options, Position } from './position';
import { roadSchema, type Road } from './road';
import { fits } from './rules';
import { describe, endingTitle, score, scoreParts, variantOf } from './scoring';
import { TIERS } from './tiers';
import { terminal, view } from './view';

export const quest: Mode<Options, Road, Position, Happening> = {
  ...questName,
  rulesVersion: 1,
  chart: questMachine,
  schemas: { options: optionsSchema, content: roadSchema, position: positionSchema },
  daily: {},
  terminal,
  builtInContent: ({ tier }, seed) => generateRoad(seed, tier),
  ...{ begin, fits, toEvent, offers, countdown, parse, narrate, recount, view },
  ...{ describe, endingTitle, score, scoreParts, finds, collections },
  sequel({ phase }, { options }) {
    const tier = TIERS[TIERS.indexOf(options.tier) + 1];
    return phase === 'home' && tier
      ? { label: `Tier ${tier}`, options: { ...options, tier } }
      : undefined;
  },
  variant: ({ options }) => variantOf(options.tier),
};
