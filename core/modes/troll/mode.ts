import * as z from 'zod';
import type { Mode } from '../../game/mode';
import type { Outcome } from '../../game/standing';
import { counted } from '../../game/words';
import { offers, parse, QUESTION, toEvent } from './commands';
import { trollMachine } from './machine';
import { narrate } from './narrate';
import {
  begin,
  optionsSchema,
  positionSchema,
  RULE_SET_NAMES,
  type Happening,
  type Options,
  type Position,
} from './rules';

const OUTCOMES: Record<Position['phase'], Outcome | undefined> = {
  asking: undefined,
  victory: { kind: 'won', title: 'Victory' },
  flight: { kind: 'drawn', title: 'You ran' },
  death: { kind: 'lost', title: 'Game over' },
};

export const troll: Mode<Options, null, Position, Happening> = {
  id: 'troll',
  title: 'Troll',
  rulesVersion: 1,
  chart: trollMachine,
  schemas: { options: optionsSchema, content: z.null(), position: positionSchema },
  oneCharacterMoves: true,
  terminal: { status: () => [], question: () => QUESTION },
  builtInContent: () => null,
  begin,
  fits: ({ phase, heroHealth }) => (phase === 'death') === (heroHealth === 0),
  toEvent,
  offers,
  parse,
  narrate,
  describe: ({ trollHealth, blows }) =>
    blows === 0 ? 'Facing the troll' : `Troll on ${trollHealth} after ${counted(blows, 'blow')}`,
  outcome: ({ phase }) => OUTCOMES[phase],
  score: ({ phase, blows }, { options }) =>
    phase === 'victory' && options.rules === 'deadly'
      ? { rank: [-blows], label: counted(blows, 'blow') }
      : undefined,
  variant: ({ options }) => ({ key: options.rules, label: RULE_SET_NAMES[options.rules] }),
};
