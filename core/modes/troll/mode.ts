import * as z from 'zod';
import type { Mode } from '../../game/mode';
import { offers, parse, QUESTION, toEvent } from './commands';
import { trollMachine } from './machine';
import { trollName } from './name';
import { narrate } from './narrate';
import {
  begin,
  fits,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { describe, endingTitle, score, variant } from './scoring';
import { view } from './view';

export const troll: Mode<Options, null, Position, Happening> = {
  ...trollName,
  rulesVersion: 1,
  chart: trollMachine,
  schemas: { options: optionsSchema, content: z.null(), position: positionSchema },
  oneCharacterMoves: true,
  terminal: { status: () => [], question: () => QUESTION },
  builtInContent: () => null,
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
  variant,
};
