import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import { canSlide, highestTile, isStuck } from '../board';
import { slideTiles, spawn, WINNING_TILE } from '../rules';
import type { TilesEvent } from './commands';
import type { Happening, Position, TilesSetup } from './position';

type Context = ChartContext<TilesSetup, Position, Happening>;

export const classicMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as TilesEvent },
  guards: {
    changesBoard: ({ context, event }) =>
      event.type === 'slide' && canSlide(context.position.board, event.direction),
    madeWinningTile: ({ context }) => highestTile(context.position.board) >= WINNING_TILE,
    isStuck: ({ context }) => isStuck(context.position.board),
  },
  actions: {
    explain: assign(({ context }) => tell(context, { type: 'opened' })),
    slide: assign(({ context, event }) => {
      assertEvent(event, 'slide');
      return apply(context, slideTiles(context.position, event.direction));
    }),
    spawn: assign(({ context }) => apply(context, spawn(context.position))),
    win: assign(({ context }) => tell(context, { type: 'won' })),
    keepGoing: assign(({ context }) => tell(context, { type: 'keptGoing' })),
    end: assign(({ context }) => tell(context, { type: 'stuck', score: context.position.score })),
  },
}).createMachine({
  id: '2048',
  context: ({ input }) => input,
  entry: 'explain',
  initial: 'dealing',
  states: {
    dealing: { entry: ['spawn', 'spawn'], always: 'playing' },
    playing: {
      id: 'playing',
      on: { slide: { guard: 'changesBoard', target: 'sliding' } },
    },
    sliding: {
      entry: ['slide', 'spawn'],
      always: [
        { guard: 'madeWinningTile', target: 'winning' },
        { guard: 'isStuck', target: 'lost' },
        { target: 'playing' },
      ],
    },
    winning: {
      entry: 'win',
      always: [{ guard: 'isStuck', target: 'wonAndOver' }, { target: 'won' }],
    },
    won: {
      id: 'won',
      tags: 'won',
      on: { keepGoing: { target: 'playingOn', actions: 'keepGoing' } },
    },
    playingOn: {
      id: 'playingOn',
      on: { slide: { guard: 'changesBoard', target: 'slidingOn' } },
    },
    slidingOn: {
      entry: ['slide', 'spawn'],
      always: [{ guard: 'isStuck', target: 'wonAndOver' }, { target: 'playingOn' }],
    },
    wonAndOver: { id: 'wonAndOver', type: 'final', tags: 'won', entry: 'end' },
    lost: { id: 'lost', type: 'final', tags: 'lost', entry: 'end' },
  },
});
