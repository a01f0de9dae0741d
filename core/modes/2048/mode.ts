import * as z from 'zod';
import type { Mode } from '../../game/mode';
import { offers, parse, toEvent } from './commands';
import { tilesMachine } from './machine';
import { tilesName } from './name';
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
import { terminal } from './terminal';
import { view } from './view';

export const tiles: Mode<Options, null, Position, Happening> = {
  ...tilesName,
  rulesVersion: 1,
  chart: tilesMachine,
  schemas: { options: optionsSchema, content: z.null(), position: positionSchema },
  oneCharacterMoves: true,
  daily: { size: 4 },
  terminal,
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
