import type { Ruleset } from '../game/ruleset';
import { countdown, offers, parse, toEvent } from './commands';
import { finds } from './finds';
import { generateRoad } from './generate';
import { questMachine } from './machine';
import { narrate, narrateMove } from './narrate';
import {
  begin,
  optionsSchema,
  positionSchema,
  stopsSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { roadSchema, type Road } from './road';
import { isConsistent } from './rules';
import { describe, endingTitle, score, scoreParts } from './scoring';
import { stopsInUse, withStop } from './stops/visit';
import { TIERS } from './tiers';
import { terminal, view } from './view';

export const questRules: Ruleset<Options, Road, Position, Happening> = {
  chart: questMachine,
  schemas: {
    options: optionsSchema,
    content: roadSchema,
    position: positionSchema,
    parts: stopsSchema,
  },
  terminal,
  loadCoach: async () => (await import('./coach/coach')).questCoach,
  builtInContent: (options, seed) => generateRoad(seed, options),
  begin,
  isConsistent,
  toEvent,
  withParts: withStop,
  partsInUse: stopsInUse,
  offers,
  countdown,
  parse,
  narrate,
  narrateMove,
  view,
  describe,
  endingTitle,
  score,
  scoreParts,
  scoreTable: ({ content }) => content.terms.table,
  sequel({ phase }, { options, content }) {
    const next = phase === 'home' ? TIERS[TIERS.indexOf(options.tier) + 1] : undefined;
    return {
      label: next ? `On to tier ${next}` : 'The next chapter',
      options: { ...options, tier: next ?? options.tier, chapter: content.chapter + 2 },
    };
  },
  finds,
};
