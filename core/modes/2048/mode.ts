import * as z from 'zod';
import type { Mode } from '../../game/mode';
import type { Outcome } from '../../game/standing';
import { counted } from '../../game/words';
import { highestTile, isStuck } from './board';
import { offers, parse, toEvent } from './commands';
import { tilesMachine } from './machine';
import { narrate } from './narrate';
import {
  begin,
  optionsSchema,
  positionSchema,
  type Happening,
  type Options,
  type Position,
} from './rules';
import { terminal } from './terminal';

const OUTCOMES: Record<Position['phase'], Outcome | undefined> = {
  playing: undefined,
  playingOn: undefined,
  won: { kind: 'won', title: 'You made 2048' },
  wonAndOver: { kind: 'won', title: 'Won, and played out' },
  lost: { kind: 'lost', title: 'Game over' },
};

export const tiles: Mode<Options, null, Position, Happening> = {
  id: '2048',
  title: '2048',
  rulesVersion: 1,
  chart: tilesMachine,
  schemas: { options: optionsSchema, content: z.null(), position: positionSchema },
  oneCharacterMoves: true,
  daily: { size: 4 },
  terminal,
  builtInContent: () => null,
  begin,
  fits: ({ phase, board }, { options: { size } }) =>
    board.length === size * size && isStuck(board) === (phase === 'lost' || phase === 'wonAndOver'),
  toEvent,
  offers,
  parse,
  narrate,
  describe: ({ board, score }) => `${counted(score, 'point')}, top tile ${highestTile(board)}`,
  outcome: ({ phase }) => OUTCOMES[phase],
  score: ({ score }) => (score > 0 ? { rank: [score], label: counted(score, 'point') } : undefined),
  variant: ({ options: { size } }) => ({ key: String(size), label: `${size}×${size}` }),
};
