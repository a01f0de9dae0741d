import { isPlainObject } from 'es-toolkit';
import { feats } from '../../../game/finds';
import type { Ruleset } from '../../../game/ruleset';
import { savedWorldSchema } from '../content/format';
import { roomAt, type World } from '../content/world';
import { journeyFinds } from '../finds';
import { scoreOf } from '../scoring';
import { ENDING_TITLES } from '../words/messages';
import { promptOf } from '../words/typing';
import { check, DEMANDS } from './check';
import { isConsistent } from './consistency';
import { generateExpedition } from './generator/generate';
import { expeditionMachine } from './machine';
import { toEvent } from './moves';
import { offersIn, parse } from './offers';
import {
  begin,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { scoreParts, scoreTable, sequel } from './scoring';
import { view } from './view';
import { MESSAGES, TALE } from './words/messages';
import { narrate } from './words/narrate';
import { status } from './words/terminal';

export const expedition: Ruleset<Options, World, Position, Happening> = {
  chart: expeditionMachine,
  schemas: { options: optionsSchema, content: savedWorldSchema(DEMANDS), position: positionSchema },
  terminal: {
    status,
    question: (position, setup) => promptOf(offersIn(setup.content, position), position, setup),
  },
  messages: MESSAGES,
  applies: (options, content) =>
    (isPlainObject(content) ? content.daylight : options.expedition) !== undefined,
  loadCoach: async () => (await import('./coach/coach')).expeditionCoach,
  check,
  isGenerated: () => true,
  builtInContent: ({ expedition: size = 'small' }, seed) => generateExpedition(seed, size),
  begin,
  isConsistent,
  toEvent,
  offers: (position, { content }) => offersIn(content, position),
  parse,
  narrate,
  view,
  describe: ({ room, daylight }, { content }) =>
    `${roomAt(content, room).name}, with ${daylight} daylight`,
  endingTitle: ({ phase }) => (phase === 'benighted' ? TALE.benightedTitle : ENDING_TITLES[phase]),
  score: (position) => scoreOf(position, scoreParts(position)),
  scoreParts,
  scoreTable,
  sequel,
  finds(position, { content, options: { expedition: size } }) {
    const { phase, carried, taken, daylight } = position;
    const isWon = phase === 'victory';
    return [
      ...journeyFinds(content, position, [...taken, ...carried], !size),
      ...feats({
        expedition: isWon && size,
        'long-expedition': isWon && size === 'large',
        dusk: isWon && daylight <= 1,
      }),
    ];
  },
};
