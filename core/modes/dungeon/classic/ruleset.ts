import type { Ruleset } from '../../../game/ruleset';
import type { Campaign } from '../content/campaign';
import { countdown, offers, parse } from './commands';
import { finds } from './finds';
import { isConsistent } from './consistency';
import { builtInCampaign, savedCampaignSchema } from '../content/format';
import { dungeonMachine } from './machine';
import { MESSAGES } from './words/messages';
import { toEvent } from './moves';
import { narrate } from './words/narrate';
import { personalised } from '../content/placeholders';
import {
  optionsSchema,
  positionSchema,
  type DungeonSetup,
  type Happening,
  type Options,
  type Position,
} from './position';
import { begin } from './rules';
import { describe, endingTitle, score, scoreParts, scoreTable, sequel } from './scoring';
import { printed, question, status } from './words/terminal';
import { view } from './view';

function personally<Result>(
  show: (position: Position, setup: DungeonSetup) => Result,
): (position: Position, setup: DungeonSetup) => Result {
  return (position, setup) => show(position, personalised(setup));
}

export const classic: Ruleset<Options, Campaign, Position, Happening> = {
  chart: dungeonMachine,
  schemas: { options: optionsSchema, content: savedCampaignSchema, position: positionSchema },
  terminal: { status: personally(status), question: personally(question), narrate: printed },
  messages: MESSAGES,
  loadCoach: async () => (await import('./coach/coach')).dungeonCoach,
  builtInContent: builtInCampaign,
  begin,
  isConsistent,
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
  scoreTable,
  sequel,
  finds,
};
