import * as z from 'zod';
import { withWording } from '../../content/wording';
import type { Mode } from '../../game/mode';
import { offers, parse } from './commands';
import { editions } from './editions';
import { BUILT_INS, builtInScenario } from './content/scenarios';
import { kindOf } from './files/kinds';
import { loadByContent } from './files/sort';
import { generateRaid } from './generator/generate';
import { collections, finds } from './finds';
import { raidMachine } from './machine';
import { toEvent } from './moves';
import { raidName } from './name';
import { narrate } from './narrate';
import { nextRaid } from './next-raid';
import { scriptedMove } from './player-script';
import { begin, DIFFICULTIES, fits, GENERATED, positionSchema, USUAL_DIFFICULTY } from './position';
import type { Happening, Options, Position } from './position';
import { recount } from './recount';
import { scenarioSchema, type Scenario } from './scenario';
import { describe, endingTitle, score, variant } from './scoring';
import { terminal } from './terminal';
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

export const raid: Mode<Options, Scenario, Position, Happening> = withWording({
  ...raidName,
  rulesVersion: 2,
  chart: raidMachine,
  schemas: { options: optionsSchema, content: scenarioSchema, position: positionSchema },
  format: { recognises: (file) => kindOf(file) !== undefined, load: loadByContent },
  editions,
  terminal,
  daily: { scenario: GENERATED, difficulty: USUAL_DIFFICULTY },
  isGenerated: ({ scenario }) => scenario === GENERATED,
  builtInContent: ({ scenario, difficulty = USUAL_DIFFICULTY }, seed) =>
    scenario === GENERATED ? generateRaid(seed, difficulty).scenario : builtInScenario(scenario),
  begin,
  fits,
  toEvent,
  offers,
  scriptedMove: (position, { content }) => scriptedMove(position, content),
  parse,
  narrate,
  recount,
  view,
  describe,
  endingTitle,
  score,
  sequel: nextRaid,
  finds,
  collections,
  variant,
});
