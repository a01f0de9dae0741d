import * as z from 'zod';
import type { Ruleset } from '../../../game/ruleset';
import { ratingOption } from '../../../puzzles/difficulty';
import { RAID_IDEA_IDS, scenarioSchema, type Scenario } from '../content/scenario';
import { BUILT_INS, builtInScenario } from '../content/scenarios';
import { generateRaid } from '../generator/generate';
import { generateRaidPuzzle } from '../generator/puzzle';
import { offers, parse } from './commands';
import { finds } from './finds';
import { raidMachine } from './machine';
import { toEvent } from './moves';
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
import { describe, endingTitle, score, scoreTable } from './scoring';
import { view } from './view';
import { MESSAGES } from './words/messages';
import { narrate } from './words/narrate';
import { narrateMove } from './words/narrate-move';
import { terminal } from './words/terminal';

const USUAL_SCENARIO = 'bob';

const optionsSchema = z
  .object({
    scenario: z.enum([...BUILT_INS.map(({ id }) => id), GENERATED]).default(USUAL_SCENARIO),
    difficulty: z.enum(DIFFICULTIES).optional(),
    puzzle: ratingOption,
    idea: z.enum(RAID_IDEA_IDS).optional(),
  })
  .refine(({ scenario, difficulty }) => !difficulty || scenario === GENERATED, {
    path: ['difficulty'],
    error: `only the scenario "${GENERATED}" has one`,
  })
  .refine(({ scenario, puzzle }) => !puzzle || scenario === USUAL_SCENARIO, {
    path: ['puzzle'],
    error: 'a puzzle is a scenario of its own',
  })
  .refine(({ puzzle, idea }) => !idea || puzzle, {
    path: ['idea'],
    error: 'only a puzzle has one',
  });

export const classic: Ruleset<Options, Scenario, Position, Happening> = {
  chart: raidMachine,
  schemas: { options: optionsSchema, content: scenarioSchema, position: positionSchema },
  terminal,
  messages: MESSAGES,
  loadCoach: async () => (await import('./coach/coach')).raidCoach,
  isGenerated: ({ scenario, puzzle }) => scenario === GENERATED || puzzle !== undefined,
  isLuckless: () => true,
  puzzleOf: ({ content }) => content.puzzle,
  builtInContent({ scenario, difficulty = USUAL_DIFFICULTY, puzzle, idea }, seed) {
    if (puzzle) return generateRaidPuzzle(seed, puzzle, idea);
    return scenario === GENERATED
      ? generateRaid(seed, difficulty).scenario
      : builtInScenario(scenario);
  },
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
