import { assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import { canSlide, highestTile, isStuck } from '../board';
import type { SlideEvent } from '../commands';
import { slideTiles } from '../rules';
import type { Happening, LockSetup, Position } from './position';
import { dropNext } from './rules';

type Context = ChartContext<LockSetup, Position, Happening>;

export const lockMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as SlideEvent },
  guards: {
    changesBoard: ({ context, event }) => canSlide(context.position.board, event.direction),
    madeGoal: ({ context }) => highestTile(context.position.board) >= context.setup.content.goal,
    isOutOfSlides: ({ context }) => context.position.slidesLeft === 0,
    isStuck: ({ context }) => isStuck(context.position.board),
  },
  actions: {
    explain: assign(({ context }) => tell(context, { type: 'opened' })),
    slide: assign(({ context, event }) =>
      apply(context, slideTiles(context.position, event.direction)),
    ),
    spawn: assign(({ context }) =>
      apply(context, dropNext(context.position, context.setup.content)),
    ),
    spendSlide: assign(({ context }) => {
      const slidesLeft = context.position.slidesLeft - 1;
      const position = { ...context.position, slidesLeft };
      return apply(context, { position, happened: [{ type: 'spent', slidesLeft }] });
    }),
    unlock: assign(({ context }) => tell(context, { type: 'unlocked' })),
    jam: assign(({ context }) =>
      tell(context, { type: 'jammed', slidesLeft: context.position.slidesLeft }),
    ),
  },
}).createMachine({
  id: 'lock',
  context: ({ input }) => input,
  entry: 'explain',
  initial: 'picking',
  states: {
    picking: { id: 'picking', on: { slide: { guard: 'changesBoard', target: 'turning' } } },
    turning: {
      entry: ['slide', 'spawn', 'spendSlide'],
      always: [
        { guard: 'madeGoal', target: 'open' },
        { guard: 'isOutOfSlides', target: 'jammed' },
        { guard: 'isStuck', target: 'jammed' },
        { target: 'picking' },
      ],
    },
    open: { id: 'open', type: 'final', tags: 'won', entry: 'unlock' },
    jammed: { id: 'jammed', type: 'final', tags: 'lost', entry: 'jam' },
  },
});
