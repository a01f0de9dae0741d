import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../game/chart';
import type { QuestEvent } from './commands';
import { settingAt } from './halts';
import type { Happening, Position, QuestSetup, Result } from './position';
import {
  canEnter,
  choiceAt,
  choose,
  enter,
  haltAt,
  isAtRoadsEnd,
  isStopOver,
  leaveStop,
  playInside,
  settle,
  walkOn,
  waysOn,
} from './rules';

type Context = ChartContext<QuestSetup, Position, Happening>;
interface Turn {
  readonly context: Context;
  readonly event: QuestEvent;
}

function spotOf({ context: { position, setup }, event }: Turn) {
  assertEvent(event, 'go');
  const spot = waysOn(position, setup.content)[event.index];
  return spot && canEnter(spot, position.hero, setup.content) ? spot : undefined;
}

function choiceOf({ context: { position, setup }, event }: Turn) {
  assertEvent(event, 'choose');
  return choiceAt(position, event.index, setup);
}

/** The guard and the action ask about the same event, and the game is stepped only once for both. */
const steps = new WeakMap<QuestEvent, Result | undefined>();

function stepInside({ context: { position, setup }, event }: Turn): Result | undefined {
  assertEvent(event, 'play');
  if (!steps.has(event)) steps.set(event, playInside(position, event.move, setup));
  return steps.get(event);
}

/** For an action whose guard has seen to it that there is a result. */
function applied(context: Context, result: Result | undefined): Result {
  return result ? apply(context, result) : context;
}

export const questMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as QuestEvent },
  guards: {
    roadLeadsThere: (turn) => spotOf(turn) !== undefined,
    gameTakesMove: (turn) => stepInside(turn) !== undefined,
    stopIsOver: ({ context }) => isStopOver(context.position, context.setup),
    lifeIsSpent: ({ context }) => context.position.hero.life === 0,
    haltLiesBeyond: ({ context }) => haltAt(context.position, context.setup.content) !== undefined,
    boonsAreLaidOut: ({ context }) => context.position.draft !== undefined,
    roadEnds: ({ context }) => isAtRoadsEnd(context.position, context.setup.content),
    heroMayLinger: (turn) => choiceOf(turn)?.stays === true,
    heroCanAfford: (turn) => choiceOf(turn) !== undefined,
    heroSitsDown: (turn) => choiceOf(turn)?.fate === 'lodger',
  },
  actions: {
    setOut: assign(({ context }) =>
      tell(context, { type: 'opened' }, { type: 'actBegan', act: 0 }),
    ),
    enterStop: assign((turn) => {
      const { context } = turn;
      const spot = spotOf(turn);
      return applied(context, spot && enter(context.position, spot, context.setup));
    }),
    stepGame: assign((turn) => applied(turn.context, stepInside(turn))),
    settle: assign(({ context }) => apply(context, settle(context.position, context.setup))),
    leaveStop: assign(({ context }) =>
      apply(context, leaveStop(context.position, context.setup.content)),
    ),
    walkOn: assign(({ context }) =>
      apply(context, walkOn(context.position, context.setup.content)),
    ),
    describePlace: assign(({ context }) => {
      const { name, text } = settingAt(context.position, context.setup);

      return tell(context, { type: 'arrived', name, text });
    }),
    choose: assign((turn) => {
      const { context } = turn;
      const choice = choiceOf(turn);
      return applied(context, choice && choose(context.position, choice));
    }),
    meetFate: assign(({ context }) => {
      const { fate = 'frozen' } = context.position;
      const position = { ...context.position, fate };
      return apply(context, { position, happened: [{ type: 'ended', fate }] });
    }),
  },
}).createMachine({
  id: 'quest',
  context: ({ input }) => input,
  entry: 'setOut',
  initial: 'fork',
  states: {
    fork: {
      id: 'fork',
      on: { go: { guard: 'roadLeadsThere', target: 'stop', actions: 'enterStop' } },
    },
    // Here each move goes through the chart of the stop's own game.
    stop: {
      id: 'stop',
      on: { play: { guard: 'gameTakesMove', actions: 'stepGame' } },
      always: { guard: 'stopIsOver', target: 'aftermath' },
    },
    aftermath: { id: 'aftermath', entry: 'settle', on: { walkOn: 'leaving' } },
    leaving: {
      entry: 'leaveStop',
      always: [
        { guard: 'lifeIsSpent', target: 'frozen' },
        { guard: 'boonsAreLaidOut', target: 'draft' },
        { target: 'walking' },
      ],
    },

    draft: {
      id: 'draft',
      on: { choose: { guard: 'heroCanAfford', target: 'walking', actions: 'choose' } },
    },

    walking: {
      entry: 'walkOn',
      always: [
        { guard: 'haltLiesBeyond', target: 'halt' },
        { guard: 'roadEnds', target: 'parlour' },
        { target: 'fork' },
      ],
    },
    halt: {
      id: 'halt',
      entry: 'describePlace',
      on: {
        choose: [
          { guard: 'heroMayLinger', actions: 'choose' },
          { guard: 'heroCanAfford', target: 'fork', actions: 'choose' },
        ],
      },
    },
    parlour: {
      id: 'parlour',
      entry: 'describePlace',
      on: {
        choose: [
          { guard: 'heroSitsDown', target: 'stayed', actions: 'choose' },
          { guard: 'heroCanAfford', target: 'home', actions: 'choose' },
        ],
      },
    },
    home: { id: 'home', type: 'final', tags: 'won', entry: 'meetFate' },
    stayed: { id: 'stayed', type: 'final', tags: 'drawn', entry: 'meetFate' },
    frozen: { id: 'frozen', type: 'final', tags: 'lost', entry: 'meetFate' },
  },
});
