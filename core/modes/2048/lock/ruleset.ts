import { feats } from '../../../game/finds';
import type { Ruleset } from '../../../game/ruleset';
import { counted } from '../../../game/words';
import { highestTile, rowsOf } from '../board';
import { parseSlide, slideOffers, toSlide } from '../commands';
import { tileFinds } from '../finds';
import { boardStatus, promptOf } from '../terminal';
import { DANGERS, lockSchema, type Lock } from './content';
import { generateLock, generateLockPuzzle } from './generate';
import { lockMachine } from './machine';
import { describeDrops, narrate } from './narrate';
import {
  begin,
  isConsistent,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './position';
import { dropsToCome } from './rules';
import { endingTitle, score, scoreTable } from './scoring';

export const lock: Ruleset<Options, Lock, Position, Happening> = {
  chart: lockMachine,
  schemas: { options: optionsSchema, content: lockSchema, position: positionSchema },
  terminal: {
    status: (position, { content }) => [
      ...boardStatus(
        `MAKE: ${content.goal}  SLIDES LEFT: ${position.slidesLeft}`,
        position.board,
        position.phase === 'jammed',
      ),
      ...describeDrops(dropsToCome(position, content)),
    ],
    question: () => promptOf(),
    // The board says the rest.
    narrate: (happening, setup) => (happening.type === 'unlocked' ? narrate(happening, setup) : []),
  },
  applies: (options, content) => Boolean(options.lock ?? options.puzzle ?? content),
  loadCoach: async () => (await import('./coach/coach')).lockCoach,
  isGenerated: () => true,
  builtInContent: ({ lock: danger = DANGERS[0], puzzle, idea }, seed) =>
    puzzle ? generateLockPuzzle(seed, puzzle, idea) : generateLock(seed, danger),
  begin,
  isConsistent,
  toEvent: toSlide,
  offers: ({ phase, board }) => (phase === 'picking' ? slideOffers(board) : []),
  parse: (line, { board }) => parseSlide(line, board),
  narrate,
  view: (position, { content }) => ({
    board: rowsOf(position.board),
    score: position.score,
    goal: content.goal,
    slidesLeft: position.slidesLeft,
    ...(content.par && { par: content.par, drops: dropsToCome(position, content) }),
    ...(content.puzzle && { rating: content.puzzle.rating }),
  }),
  describe: ({ board, slidesLeft }) =>
    `${counted(slidesLeft, 'slide')} left, top tile ${highestTile(board)}`,
  endingTitle,
  score,
  scoreTable,
  isLuckless: ({ content }) => content.drops !== undefined,
  puzzleOf: ({ content }) => content.puzzle,
  sequel({ phase }, { options }) {
    const next = DANGERS.find((danger) => danger - 1 === options.lock);
    return next && phase === 'open'
      ? { label: 'A harder lock', options: { lock: next } }
      : undefined;
  },
  finds: ({ phase, board, slidesLeft }, { content }) => [
    ...tileFinds(board),
    // A puzzle has no slide to spare, so there it is no feat.
    ...feats({ 'last-slide': phase === 'open' && slidesLeft === 0 && !content.puzzle }),
  ],
};
