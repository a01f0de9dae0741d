import * as z from 'zod';
import type { Ruleset } from '../../../game/ruleset';
import { offers, parse, toEvent } from './commands';
import { finds } from './finds';
import { classicMachine } from './machine';
import { SAY } from './messages';
import { narrate } from './narrate';
import {
  begin,
  isConsistent,
  positionSchema,
  RISK_NAMES,
  RISKS,
  type Happening,
  type Options,
  type Position,
  type Risk,
} from './position';
import { describe, endingTitle, score, scoreTable } from './scoring';
import { view } from './view';

const BLURBS: Record<Risk, string> = {
  practice: 'No risk and no score. The fight lasts until you stop.',
  safe: 'No risk and no score. The fight ends when the troll falls.',
  deadly: 'The classic. One blow in six misses, and a miss is death.',
};

export const classic: Ruleset<Options, null, Position, Happening> = {
  chart: classicMachine,
  schemas: { content: z.null(), position: positionSchema },
  terminal: { status: () => [], question: () => SAY.question },
  choices: RISKS.map((name) => ({ name, title: RISK_NAMES[name], blurb: BLURBS[name] })),
  loadCoach: async () => (await import('./coach/coach')).trollCoach,
  builtInContent: () => null,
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
  scoreTable,
  sequel: () => ({ label: 'Try the Gauntlet', options: { rules: 'gauntlet' } }),
  finds,
};
