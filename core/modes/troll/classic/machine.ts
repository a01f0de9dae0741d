import { assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import type { TrollEvent } from './commands';
import type { Happening, Position, TrollSetup } from './position';
import { attack, isTrollDown, levels } from './rules';

type Context = ChartContext<TrollSetup, Position, Happening>;

export const classicMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as TrollEvent },
  guards: {
    heroIsDead: ({ context }) => context.position.heroHealth === 0,
    trollIsDown: ({ context }) => isTrollDown(context.position),
    blowEndsFight: ({ context }) =>
      isTrollDown(context.position) && context.setup.options.rules !== 'practice',
  },
  actions: {
    setScene: assign(({ context }) => tell(context, { type: 'opened' }, levels(context.position))),
    attack: assign(({ context }) =>
      apply(context, attack(context.position, context.setup.options.rules)),
    ),
    win: assign(({ context }) => tell(context, { type: 'won' })),
    flee: assign(({ context }) => tell(context, { type: 'fled' })),
    die: assign(({ context }) => tell(context, { type: 'died' })),
  },
}).createMachine({
  id: 'classic',
  context: ({ input }) => input,
  entry: 'setScene',
  initial: 'asking',
  states: {
    asking: {
      id: 'asking',
      on: {
        attack: 'attacking',
        decline: [{ guard: 'trollIsDown', target: 'victory' }, { target: 'flight' }],
      },
    },
    attacking: {
      entry: 'attack',
      always: [
        { guard: 'heroIsDead', target: 'death' },
        { guard: 'blowEndsFight', target: 'victory' },
        { target: 'asking' },
      ],
    },
    victory: { id: 'victory', type: 'final', tags: 'won', entry: 'win' },
    flight: { id: 'flight', type: 'final', tags: 'drawn', entry: 'flee' },
    death: { id: 'death', type: 'final', tags: 'lost', entry: 'die' },
  },
});
