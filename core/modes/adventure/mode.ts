import { withWording } from '../../content/wording';
import type { Mode } from '../../game/mode';
import { offers, parse, question, toEvent } from './commands';
import { editions } from './editions';
import { builtInWorld } from './content/worlds';
import { fits } from './fits';
import { format } from './format';
import { collections, finds } from './finds';
import { adventureMachine } from './machine';
import { adventureName } from './name';
import { narrate } from './narrate';
import {
  begin,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { describe, endingTitle, score, scoreParts, sequel, variant } from './scoring';
import { structuralFaults } from './structure';
import { status } from './terminal';
import { view } from './view';
import { worldSchema, type World } from './world';

export const adventure: Mode<Options, World, Position, Happening> = withWording({
  ...adventureName,
  rulesVersion: 2,
  chart: adventureMachine,
  schemas: {
    options: optionsSchema,
    content: worldSchema.refine((world) => structuralFaults(world).length === 0, {
      error: 'its rooms do not make a world',
      when: ({ issues }) => issues.length === 0,
    }),
    position: positionSchema,
  },
  daily: { expedition: 'medium' },
  format,
  editions,
  terminal: { status, question },
  isGenerated: ({ size, expedition }) => (size ?? expedition) !== undefined,
  builtInContent: builtInWorld,
  begin,
  fits,
  toEvent,
  offers,
  parse,
  narrate,
  view,
  describe,
  endingTitle,
  score,
  scoreParts,
  sequel,
  finds,
  collections,
  variant,
});
