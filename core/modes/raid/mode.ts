import * as z from 'zod';
import type { Mode } from '../../game/mode';
import { offers, parse } from './commands';
import { editions } from './editions';
import { builtInScenario, SCENARIOS } from './content/scenarios';
import { kindOf } from './files/kinds';
import { loadByContent } from './files/sort';
import { raidMachine } from './machine';
import { toEvent } from './moves';
import { raidName } from './name';
import { narrate } from './narrate';
import { scriptedMove } from './player-script';
import { begin, fits, positionSchema } from './position';
import type { Happening, Options, Position } from './position';
import { scenarioSchema, type Scenario } from './scenario';
import { describe, endingTitle, score, variant } from './scoring';
import { terminal } from './terminal';
import { view } from './view';

const optionsSchema = z.object({
  scenario: z.enum(SCENARIOS.map(({ id }) => id)).default('bob'),
});

export const raid: Mode<Options, Scenario, Position, Happening> = {
  ...raidName,
  rulesVersion: 1,
  chart: raidMachine,
  schemas: { options: optionsSchema, content: scenarioSchema, position: positionSchema },
  format: { recognises: (file) => kindOf(file) !== undefined, load: loadByContent },
  editions,
  terminal,
  builtInContent: ({ scenario }) => builtInScenario(scenario),
  begin,
  fits,
  toEvent,
  offers,
  scriptedMove: (position, { content }) => scriptedMove(position, content),
  parse,
  narrate,
  view,
  describe,
  endingTitle,
  score,
  variant,
};
