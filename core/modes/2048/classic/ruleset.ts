import * as z from 'zod';
import type { Ruleset } from '../../../game/ruleset';
import { inPoints, type ScoreTable } from '../../../game/scoring';
import { counted } from '../../../game/words';
import { highestTile, isStuck, rowsOf } from '../board';
import { tileFinds } from '../finds';
import { promptOf, boardStatus } from '../terminal';
import { offers, parse, toEvent } from './commands';
import { classicMachine } from './machine';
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
  won: 'You made 2048',
  wonAndOver: 'Won, and played out',
  lost: 'Game over',
};

export function tableOfSize(size: number): ScoreTable {
  return { key: String(size), label: `${size}×${size}` };
}

export const classic: Ruleset<Options, null, Position, Happening> = {
  chart: classicMachine,
  schemas: { options: optionsSchema, content: z.null(), position: positionSchema },
  terminal: {
    status: ({ board, score }) => boardStatus(`SCORE: ${score}`, board, isStuck(board)),
    question: ({ phase }) => (phase === 'won' ? promptOf('(K)Keep going') : promptOf()),
    // The board says the rest.
    narrate: (happening, setup) => (happening.type === 'won' ? narrate(happening, setup) : []),
  },
  loadCoach: async () => (await import('./coach/coach')).tilesCoach,
  builtInContent: () => null,
  begin,
  isConsistent,
  toEvent,
  offers,
  parse,
  narrate,
  view: ({ board, score }) => ({ board: rowsOf(board), score }),
  describe: ({ board, score }) => `${counted(score, 'point')}, top tile ${highestTile(board)}`,
  endingTitle: ({ phase }) => ENDING_TITLES[phase],
  score: ({ score }) => (score > 0 ? inPoints(score) : undefined),
  scoreTable: ({ options }) => tableOfSize(options.size),
  finds: ({ board }) => tileFinds(board),
};
