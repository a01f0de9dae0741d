import * as z from 'zod';
import type { Ruleset } from '../../../game/ruleset';
import { offers, parse } from './commands';
import { BUILT_INS, builtInScenario } from '../content/scenarios';
import { finds } from './finds';
import { generateRaid } from '../generator/generate';
import { raidMachine } from './machine';
import { MESSAGES } from './words/messages';
import { toEvent } from './moves';
import { narrate } from './words/narrate';
import { narrateMove } from './words/narrate-move';
import { nextRaid } from './next-raid';
import { scriptedMove } from './player-script';
import {
  begin,
  DIFFICULTIES,
  GENERATED,
  isConsistent,
  positionSchema,
  USUAL_DIFFICULTY,
  type Happening,
  type Options,
  type Position,
} from './position';
import { scenarioSchema, type Scenario } from '../content/scenario';
import { describe, endingTitle, score, scoreTable } from './scoring';
import { terminal } from './words/terminal';
import { view } from './view';

const optionsSchema = z
  .object({
    scenario: z.enum([...BUILT_INS.map(({ id }) => id), GENERATED]).default('bob'),
    difficulty: z.enum(DIFFICULTIES).optional(),
  })
  .refine(({ scenario, difficulty }) => !difficulty || scenario === GENERATED, {
    path: ['difficulty'],
    error: `only the scenario "${GENERATED}" has one`,
  });

export const classic: Ruleset<Options, Scenario, Position, Happening> = {
  chart: raidMachine,
  schemas: { options: optionsSchema, content: scenarioSchema, position: positionSchema },
  terminal,
  messages: MESSAGES,
  loadCoach: async () => (await import('./coach/coach')).raidCoach,
  isGenerated: ({ scenario }) => scenario === GENERATED,
  builtInContent: ({ scenario, difficulty = USUAL_DIFFICULTY }, seed) =>
    scenario === GENERATED ? generateRaid(seed, difficulty).scenario : builtInScenario(scenario),
  begin,
  isConsistent,
  toEvent,
  offers,
  scriptedMove: (position, { content }) => scriptedMove(position, content),
  parse,
  narrate,
  narrateMove,
  view,
  describe,
  endingTitle,
  score,
  scoreTable,
  sequel: nextRaid,
  finds,
};
