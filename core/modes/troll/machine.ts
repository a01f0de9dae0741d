import { setup, type AnyStateMachine } from 'xstate';
import type { ChartContext } from '../../game/chart';
import { classicMachine } from './classic/machine';
import { gauntletMachine } from './gauntlet/machine';
import type { Happening, Position, TrollSetup } from './position';

type Context = ChartContext<TrollSetup, Position, Happening>;

type Part = Pick<AnyStateMachine, 'implementations'> & { readonly config: object };

// Each chart is checked against its own position, and is only ever entered with that.
const classic: Part = classicMachine;
const gauntlet: Part = gauntletMachine;

export const trollMachine = setup({
  types: { context: {} as Context, input: {} as Context },
  guards: { isGauntlet: ({ context }) => context.setup.content !== null },
})
  .createMachine({
    id: 'troll',
    context: ({ input }) => input,
    initial: 'arriving',
    states: {
      arriving: { always: [{ guard: 'isGauntlet', target: 'gauntlet' }, { target: 'classic' }] },
      classic: classic.config,
      gauntlet: gauntlet.config,
    },
  })
  .provide(classic.implementations)
  .provide(gauntlet.implementations);
