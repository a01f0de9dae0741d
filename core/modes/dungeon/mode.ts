import { withWording } from '../../content/wording';
import type { Mode } from '../../game/mode';
import type { Campaign } from './campaign';
import { countdown, offers, parse } from './commands';
import { generateDescent } from './descent/generate';
import { editions } from './editions';
import { toEvent } from './moves';
import { fits } from './fits';
import { builtInCampaign, format, savedCampaignSchema } from './format';
import { collections, finds } from './finds';
import { dungeonMachine } from './machine';
import { dungeonName } from './name';
import { narrate } from './narrate';
import {
  optionsSchema,
  positionSchema,
  type DungeonSetup,
  type Happening,
  type Options,
  type Position,
} from './position';
import { personalised } from './placeholders';
import { begin } from './rules';
import { describe, endingTitle, score, scoreParts, sequel, variant } from './scoring';
import { terminal } from './terminal';
import { view } from './view';

function personally<Result>(
  show: (position: Position, setup: DungeonSetup) => Result,
): (position: Position, setup: DungeonSetup) => Result {
  return (position, setup) => show(position, personalised(setup));
}

export const dungeon: Mode<Options, Campaign, Position, Happening> = withWording({
  ...dungeonName,
  rulesVersion: 2,
  chart: dungeonMachine,
  schemas: { options: optionsSchema, content: savedCampaignSchema, position: positionSchema },
  daily: { descent: 1 },
  format,
  editions,
  terminal: {
    ...terminal,
    status: personally((position, setup) => terminal.status(position, setup)),
    question: personally((position, setup) => terminal.question(position, setup)),
  },
  builtInContent: ({ descent, hero }, seed) =>
    descent === undefined ? builtInCampaign() : generateDescent(seed, descent, hero),
  begin,
  fits,
  toEvent,
  offers: personally(offers),
  countdown,
  parse: (line, position, setup) => parse(line, position, personalised(setup)),
  narrate,
  view: personally(view),
  describe: personally(describe),
  endingTitle: personally(endingTitle),
  score,
  scoreParts,
  sequel,
  finds,
  collections,
  variant,
});
