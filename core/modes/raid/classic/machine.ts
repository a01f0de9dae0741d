import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../../game/chart';
import type { Step } from '../../../game/setup';
import { toMove, type RaidEvent } from './moves';
import { mayTake, type Happening, type Position, type RaidSetup } from './position';
import { rosterOf, type Roster, type Seat } from './roster';
import {
  bossesAct,
  memberActs,
  nextMember,
  TURN_LIMIT,
  verdict,
  type Battle,
  type Deed,
} from './rules';

type Context = ChartContext<RaidSetup, Position, Happening>;
type Change = Step<Position, Happening>;

const roster = ({ setup: { content } }: Context): Roster => rosterOf(content);

function fight(context: Context, step: Step<Battle, Deed>, more?: Partial<Position>): Change {
  const position = { ...context.position, battle: step.position, ...more };
  return apply(context, { position, happened: step.happened });
}

function call(context: Context, after?: Seat): Pick<Context, 'position'> {
  const { position } = context;
  const actor = nextMember(position.battle, roster(context), after) ?? position.actor;
  return { position: { ...position, actor } };
}

function announce(context: Context, type: 'turnBegan' | 'won' | 'lost'): Change {
  return tell(context, { type, turn: context.position.turn, battle: context.position.battle });
}

const UNLESS_DECIDED = [
  { guard: 'partyIsDead', target: '#defeat' },
  { guard: 'bossesAreDead', target: '#victory' },
] as const;

export const raidMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as RaidEvent },
  guards: {
    isAllowed: ({ context, event }) =>
      event.type === 'act' && mayTake(event.action, context.position.actor, roster(context)),
    partyIsDead: ({ context }) => verdict(context.position.battle, roster(context)) === 'defeat',
    bossesAreDead: ({ context }) => verdict(context.position.battle, roster(context)) === 'victory',
    memberIsWaiting: ({ context }) =>
      nextMember(context.position.battle, roster(context), context.position.actor) !== undefined,
    parHasGoneBy: ({
      context: {
        position,
        setup: { content },
      },
    }) => content.puzzle !== undefined && position.turn + 1 === content.par?.turns,
    turnsAreUsedUp: ({ context }) => context.position.turn + 1 >= TURN_LIMIT,
  },
  actions: {
    brief: assign(({ context }) => tell(context, { type: 'briefed' })),
    revealScript: assign(({ context }) => tell(context, { type: 'begun' })),
    openTurn: assign(({ context }) => announce(context, 'turnBegan')),
    bossesAct: assign(({ context }) =>
      fight(context, bossesAct(context.position.battle, roster(context), context.position.turn)),
    ),
    memberActs: assign(({ context, event }) => {
      assertEvent(event, 'act');
      const { battle, actor, lastMoves } = context.position;
      return fight(context, memberActs(battle, roster(context), actor, event.action), {
        lastMoves: lastMoves.with(actor, toMove(event.action)),
      });
    }),
    callFirstMember: assign(({ context }) => call(context)),
    callNextMember: assign(({ context }) => call(context, context.position.actor)),
    countTurn: assign(({ context: { position } }) => ({
      position: { ...position, turn: position.turn + 1 },
    })),
    win: assign(({ context }) => announce(context, 'won')),
    lose: assign(({ context }) => announce(context, 'lost')),
    stall: assign(({ context }) => tell(context, { type: 'stalled' })),
    runOver: assign(({ context }) => tell(context, { type: 'ranOver' })),
    withdraw: assign(({ context }) => tell(context, { type: 'withdrew' })),
  },
}).createMachine({
  id: 'raid',
  context: ({ input }) => input,
  initial: 'briefing',
  states: {
    briefing: {
      id: 'briefing',
      entry: 'brief',
      on: { begin: { target: 'fighting', actions: 'revealScript' }, withdraw: 'withdrawn' },
    },
    fighting: {
      initial: 'bossesActing',
      states: {
        bossesActing: {
          entry: ['openTurn', 'bossesAct'],
          always: [...UNLESS_DECIDED, { target: 'choosing', actions: 'callFirstMember' }],
        },
        choosing: { id: 'choosing', on: { act: { guard: 'isAllowed', target: 'memberActing' } } },
        memberActing: {
          entry: 'memberActs',
          always: [
            ...UNLESS_DECIDED,
            { guard: 'memberIsWaiting', target: 'choosing', actions: 'callNextMember' },
            { guard: 'parHasGoneBy', target: '#overdue' },
            { guard: 'turnsAreUsedUp', target: '#stalemate' },
            { target: 'bossesActing', actions: 'countTurn' },
          ],
        },
      },
    },
    victory: { id: 'victory', type: 'final', tags: 'won', entry: 'win' },
    defeat: { id: 'defeat', type: 'final', tags: 'lost', entry: 'lose' },
    stalemate: { id: 'stalemate', type: 'final', tags: 'drawn', entry: 'stall' },
    overdue: { id: 'overdue', type: 'final', tags: 'lost', entry: 'runOver' },
    withdrawn: { id: 'withdrawn', type: 'final', tags: 'drawn', entry: 'withdraw' },
  },
});
