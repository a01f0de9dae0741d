import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../game/chart';
import { canSlide, highestTile, isStuck } from './board';
import type { TilesEvent } from './commands';
import type { Happening, Position, TilesSetup } from './position';
import { slideTiles, spawn, spendSlide, WINNING_TILE } from './rules';

type Context = ChartContext<TilesSetup, Position, Happening>;

export const tilesMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as TilesEvent },
  guards: {
    changesBoard: ({ context, event }) =>
      event.type === 'slide' && canSlide(context.position.board, event.direction),
    isLock: ({ context }) => context.setup.content !== null,
    madeWinningTile: ({ context: { position, setup } }) =>
      highestTile(position.board) >= (setup.content?.goal ?? WINNING_TILE),
    isOutOfSlides: ({ context }) => context.position.slidesLeft === 0,
    isStuck: ({ context }) => isStuck(context.position.board),
  },
  actions: {
    explain: assign(({ context }) => tell(context, { type: 'opened' })),
    slide: assign(({ context, event }) => {
      assertEvent(event, 'slide');
      return apply(context, slideTiles(context.position, event.direction));
    }),
    spawn: assign(({ context }) => apply(context, spawn(context.position))),
    spendSlide: assign(({ context }) => apply(context, spendSlide(context.position))),
    unlock: assign(({ context }) => tell(context, { type: 'unlocked' })),
    jam: assign(({ context }) =>
      tell(context, { type: 'jammed', slidesLeft: context.position.slidesLeft ?? 0 }),
    ),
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
    dealing: {
      always: [
        { guard: 'isLock', target: 'picking' },
        { target: 'playing', actions: ['spawn', 'spawn'] },
      ],
    },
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
    picking: {
      id: 'picking',
      on: { slide: { guard: 'changesBoard', target: 'turning' } },
    },
    turning: {
      entry: ['slide', 'spawn', 'spendSlide'],
      always: [
        { guard: 'madeWinningTile', target: 'open' },
        { guard: 'isOutOfSlides', target: 'jammed' },
        { guard: 'isStuck', target: 'jammed' },
        { target: 'picking' },
      ],
    },
    open: { id: 'open', type: 'final', tags: 'won', entry: 'unlock' },
    jammed: { id: 'jammed', type: 'final', tags: 'lost', entry: 'jam' },
  },
});
