import type { Ruleset } from '../../../game/ruleset';
import { offers, parse, toEvent } from './commands';
import { gauntletSchema, type Gauntlet } from './content';
import { dealGauntlet } from './deal';
import { finds } from './finds';
import { gauntletMachine } from './machine';
import { narrate } from './narrate';
import { begin, isConsistent, positionSchema, type Happening, type Position } from './position';
import { describe, endingTitle, score, SCORE_TABLE, scoreParts } from './scoring';
import { terminal } from './terminal';
import { view } from './view';

export const gauntlet: Ruleset<unknown, Gauntlet, Position, Happening> = {
  chart: gauntletMachine,
  schemas: { content: gauntletSchema, position: positionSchema },
  terminal,
  choices: [
    {
      name: 'gauntlet',
      title: SCORE_TABLE.label,
      blurb:
        'Troll after troll, each richer than the last. Run to bank the gold, or die and lose it.',
    },
  ],
  loadCoach: async () => (await import('./coach/coach')).gauntletCoach,
  builtInContent: (_options, seed) => dealGauntlet(seed),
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
  scoreTable: () => SCORE_TABLE,
  finds,
};
