import type { Mode } from '../../game/mode';
import type { Campaign } from './campaign';
import { countdown, offers, parse, toEvent } from './commands';
import { editions } from './editions';
import { fits } from './fits';
import { builtInCampaign, format, savedCampaignSchema } from './format';
import { dungeonMachine } from './machine';
import { dungeonName } from './name';
import { narrate } from './narrate';
import {
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { begin } from './rules';
import { describe, endingTitle, score, variant } from './scoring';
import { terminal } from './terminal';
import { view } from './view';

export const dungeon: Mode<Options, Campaign, Position, Happening> = {
  ...dungeonName,
  rulesVersion: 2,
  chart: dungeonMachine,
  schemas: { options: optionsSchema, content: savedCampaignSchema, position: positionSchema },
  daily: {},
  format,
  editions,
  terminal,
  builtInContent: builtInCampaign,
  begin,
  fits,
  toEvent,
  offers,
  countdown,
  parse,
  narrate,
  view,
  describe,
  endingTitle,
  score,
  variant,
};
