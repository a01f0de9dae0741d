import type { Mode } from '../../game/mode';
import { offers, parse, toEvent } from './commands';
import { lockSchema } from './lock/content';
import { generateLock } from './lock/generate';
import { collections, finds } from './finds';
import { tilesMachine } from './machine';
import { tilesName } from './name';
import { narrate } from './narrate';
import {
  begin,
  fits,
  optionsSchema,
  positionSchema,
  type Content,
  type Happening,
  type Options,
  type Position,
} from './position';
import { describe, endingTitle, score, sequel, variant } from './scoring';
import { terminal } from './terminal';
import { view } from './view';

export const tiles: Mode<Options, Content, Position, Happening> = {
  ...tilesName,
  rulesVersion: 2,
  chart: tilesMachine,
  schemas: { options: optionsSchema, content: lockSchema.nullable(), position: positionSchema },
  oneCharacterMoves: true,
  daily: { size: 4 },
  terminal,
  builtInContent: ({ lock }, seed) => (lock ? generateLock(seed, lock) : null),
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
  sequel,
  finds,
  collections,
  variant,
};
