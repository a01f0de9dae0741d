import type { Ruleset } from '../../../game/ruleset';
import { offers, parse, toEvent } from './commands';
import { gauntletSchema, type Gauntlet } from './content';
import { dealGauntlet } from './deal';
import { finds } from './finds';
import { gauntletMachine } from './machine';
import { narrate } from './narrate';
import { begin, isConsistent, positionSchema, type Happening, type Position } from './position';
import { describe, endingTitle, score, scoreParts, scoreTable, shapeOf } from './scoring';
import { terminal } from './terminal';
import { optionsSchema, TIERS, type Options } from './tiers';
import { view } from './view';

export const gauntlet: Ruleset<Options, Gauntlet, Position, Happening> = {
  chart: gauntletMachine,
  schemas: { options: optionsSchema, content: gauntletSchema, position: positionSchema },
  terminal,
  choices: [
    {
      name: 'gauntlet',
      title: 'The Gauntlet',
      blurb:
        'Troll after troll, each richer than the last. Run to bank the gold, or die and lose it. Spend it on better dice, and take the chief’s crown.',
    },
  ],
  loadCoach: async () => (await import('./coach/coach')).gauntletCoach,
  builtInContent: ({ tier }, seed) => dealGauntlet(seed, tier),
  begin,
  isConsistent,
  toEvent,
  offers,
  parse,
  narrate,
  view,
  describe,
  endingTitle,
  score,
  scoreParts,
  scoreTable,
  shapeOf,
  sequel({ phase }, { content: { tier } }) {
    const next = TIERS.find((each) => each - 1 === tier);
    return next && phase === 'paid'
      ? { label: `On to tier ${next}`, options: { rules: 'gauntlet', tier: next } }
      : undefined;
  },
  finds,
};
