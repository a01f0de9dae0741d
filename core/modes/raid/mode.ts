import * as z from 'zod';
import type { Mode } from '../../game/mode';
import { offers, parse } from './commands';
import { builtInScenario, SCENARIOS } from './content/scenarios';
import { isRaidFile } from './files/kinds';
import { loadByContent } from './files/sort';
import { raidMachine } from './machine';
import { toEvent } from './moves';
import { raidName } from './name';
import { narrate } from './narrate';
import { begin, fits, positionSchema } from './position';
import type { Happening, Options, Position } from './position';
import { scenarioSchema, type Scenario } from './scenario';
import { describe, endingTitle, score, variant } from './scoring';
import { terminal } from './terminal';

const optionsSchema = z.object({
  scenario: z.enum(SCENARIOS.map(({ id }) => id)).default('bob'),
});

export const raid: Mode<Options, Scenario, Position, Happening> = {
  ...raidName,
  rulesVersion: 1,
  chart: raidMachine,
  schemas: { options: optionsSchema, content: scenarioSchema, position: positionSchema },
  seedless: true,
  format: { recognises: isRaidFile, load: loadByContent },
  terminal,
  builtInContent: ({ scenario }) => builtInScenario(scenario),
  begin,
  fits,
  toEvent,
  offers,
  parse,
  narrate,
  describe,
  endingTitle,
  score,
  variant,
};
