import { feats } from '../../../game/finds';
import type { Ruleset } from '../../../game/ruleset';
import type { ScoreTable } from '../../../game/scoring';
import { counted } from '../../../game/words';
import { highestTile, rowsOf } from '../board';
import { parseSlide, slideOffers, toSlide } from '../commands';
import { tileFinds } from '../finds';
import { promptOf, boardStatus } from '../terminal';
import { DANGERS, lockSchema, type Danger, type Lock } from './content';
import { generateLock } from './generate';
import { lockMachine } from './machine';
import { narrate } from './narrate';
import {
  begin,
  isConsistent,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  open: 'The lock opens',
  jammed: 'The lock jams',
};

export function tableOfLock(danger: Danger | undefined): ScoreTable {
  return danger
    ? { key: `lock-${danger}`, label: `Lock ${danger}` }
    : { key: 'lock', label: 'A lock' };
}

export const lock: Ruleset<Options, Lock, Position, Happening> = {
  chart: lockMachine,
  schemas: { options: optionsSchema, content: lockSchema, position: positionSchema },
  terminal: {
    status: ({ phase, board, slidesLeft }, { content }) =>
      boardStatus(`MAKE: ${content.goal}  SLIDES LEFT: ${slidesLeft}`, board, phase === 'jammed'),
    question: () => promptOf(),
    // The board says the rest.
    narrate: (happening, setup) => (happening.type === 'unlocked' ? narrate(happening, setup) : []),
  },
  applies: (options, content) => Boolean(options.lock ?? content),
  loadCoach: async () => (await import('./coach/coach')).lockCoach,
  builtInContent: ({ lock: danger = DANGERS[0] }, seed) => generateLock(seed, danger),
  begin,
  isConsistent,
  toEvent: toSlide,
  offers: ({ phase, board }) => (phase === 'picking' ? slideOffers(board) : []),
  parse: (line, { board }) => parseSlide(line, board),
  narrate,
  view: ({ board, score, slidesLeft }, { content: { goal } }) => ({
    board: rowsOf(board),
    score,
    goal,
    slidesLeft,
  }),
  describe: ({ board, slidesLeft }) =>
    `${counted(slidesLeft, 'slide')} left, top tile ${highestTile(board)}`,
  endingTitle: ({ phase }) => ENDING_TITLES[phase],
  score: ({ phase, slidesLeft }) =>
    phase === 'open'
      ? { rank: [slidesLeft], label: `${counted(slidesLeft, 'slide')} to spare` }
      : undefined,
  scoreTable: ({ options }) => tableOfLock(options.lock),
  sequel({ phase }, { options }) {
    const next = DANGERS.find((danger) => danger - 1 === options.lock);
    return next && phase === 'open'
      ? { label: 'A harder lock', options: { lock: next } }
      : undefined;
  },
  finds: ({ phase, board, slidesLeft }) => [
    ...tileFinds(board),
    ...feats({ 'last-slide': phase === 'open' && slidesLeft === 0 }),
  ],
};
