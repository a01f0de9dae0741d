import { feats } from '../../../game/finds';
import type { Ruleset } from '../../../game/ruleset';
import { counted } from '../../../game/words';
import { isOnTheMap } from '../consistency';
import { savedWorldSchema } from '../content/format';
import { roomAt, type World } from '../content/world';
import { journeyFinds } from '../finds';
import { toJourneyEvent } from '../moves';
import { partsOfScore, scoreOf } from '../scoring';
import { heroView, roomView } from '../view';
import { ENDING_TITLES } from '../words/messages';
import { promptOf } from '../words/typing';
import { check, DEMANDS } from './check';
import { offers, parse } from './commands';
import { classicMachine } from './machine';
import { MESSAGES } from './messages';
import { narrate } from './narrate';
import {
  begin,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { fullHealth } from './rules';
import { sightOf } from './sight';
import { builtInWorld, scoreTable } from './worlds';

export const classic: Ruleset<Options, World, Position, Happening> = {
  chart: classicMachine,
  schemas: { options: optionsSchema, content: savedWorldSchema(DEMANDS), position: positionSchema },
  terminal: {
    status: () => [],
    question: (position, setup) => promptOf(offers(position, setup), position, setup),
  },
  messages: MESSAGES,
  loadCoach: async () => (await import('./coach/coach')).adventureCoach,
  check,
  isGenerated: ({ size }) => size !== undefined,
  builtInContent: builtInWorld,
  begin,
  isConsistent: isOnTheMap,
  toEvent: toJourneyEvent,
  offers,
  parse,
  narrate,
  view: (position, { content: world }) => ({
    ...heroView(world, position, fullHealth(world, position.carried)),
    map: Array.from(sightOf(world, position), ([index, sight]) =>
      roomView(world, position, index, sight),
    ),
  }),
  describe: ({ room, carried }, { content }) =>
    `${roomAt(content, room).name}, with ${counted(carried.length, 'enhancement')}`,
  endingTitle: ({ phase }) => ENDING_TITLES[phase],
  score: (position) => scoreOf(position, partsOfScore(position)),
  scoreParts: (position) => partsOfScore(position),
  scoreTable,
  sequel: () => ({ label: 'Go on an expedition', options: { expedition: 'small' } }),
  finds: (position, { content, options: { size } }) => [
    ...journeyFinds(content, position, position.carried, !size),
    ...feats({ hike: position.phase === 'victory' && size === 'large' }),
  ],
};
