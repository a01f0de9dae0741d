import { assign, setup } from 'xstate';
import {
  apply,
  by,
  ENDING_STATES,
  journeyActions,
  journeyGuards,
  type Context as JourneyContext,
} from '../chart';
import { routeOf, type JourneyEvent } from '../moves';
import { walk } from '../rules';
import type { Incident, Position } from './position';
import { comeRound, eatTrifle, strike, strikeBack, takePrize, wantsTrifle } from './rules';

type Context = JourneyContext<Position, Incident>;

export const classicMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as JourneyEvent },
  guards: {
    ...journeyGuards,
    wantsTrifle: ({ context }) => wantsTrifle(context.setup.content, context.position),
  },
  actions: {
    ...journeyActions<Position, Incident, JourneyEvent>(),
    walk: assign(({ context, event }) => {
      const { setup, position } = context;
      return apply(context, walk(position, routeOf(setup.content, position, event)));
    }),
    eat: assign(by(eatTrifle)),
    takePrize: assign(by(takePrize)),
    strike: assign(by(strike)),
    strikeBack: assign(by(strikeBack)),
    comeRound: assign(by(comeRound)),
  },
}).createMachine({
  id: 'adventure',
  context: ({ input }) => input,
  entry: ['open', 'describeStart'],
  initial: 'roaming',
  states: {
    roaming: {
      initial: 'exploring',
      on: {
        walk: [
          { guard: 'wayIsLocked', actions: 'rattleDoor' },
          { guard: 'wayIsKnown', actions: ['walk', 'enter'], target: 'lookingAround' },
        ],
        eat: { guard: 'wantsTrifle', actions: 'eat' },
      },
      states: {
        exploring: { id: 'exploring' },
        atChest: { id: 'atChest', on: { open: 'tryingLock' } },
        tryingLock: {
          entry: 'tryLock',
          always: [{ guard: 'lockGave', target: '#rewarded' }, { target: 'atChest' }],
        },
        atPuzzle: {
          id: 'atPuzzle',
          on: {
            answer: [
              { guard: 'answerIsRight', actions: 'praise', target: '#rewarded' },
              { actions: 'rejectGuess' },
            ],
          },
        },
        atJoker: {
          id: 'atJoker',
          on: { laugh: 'laughing', insult: { actions: 'insult', target: '#challenge' } },
        },
        laughing: {
          entry: ['laugh', 'noteKeys'],
          always: [{ guard: 'noGoalCanOpen', target: '#stranded' }, { target: 'exploring' }],
        },
      },
    },
    lookingAround: {
      always: [
        { guard: 'goalIsOpen', target: 'victory' },
        { guard: 'isGoal', actions: 'turnAway', target: 'retreating' },
        { guard: 'chestAwaits', actions: 'showChest', target: '#atChest' },
        { guard: 'puzzleAwaits', actions: 'ask', target: '#atPuzzle' },
        { guard: 'jokerAwaits', actions: ['tellJoke', 'stateStakes'], target: '#atJoker' },
        { guard: 'fightAwaits', target: 'challenge' },
        { target: 'roaming' },
      ],
    },
    challenge: {
      id: 'challenge',
      entry: ['squareUp', 'stateStakes'],
      initial: 'fighting',
      states: {
        fighting: {
          id: 'fighting',
          on: { fight: 'heroStrikes', abandon: { actions: 'abandon', target: '#retreating' } },
        },
        heroStrikes: {
          entry: 'strike',
          always: [
            { guard: 'creatureIsDown', actions: 'overcome', target: '#rewarded' },
            { target: 'creatureStrikes' },
          ],
        },
        creatureStrikes: {
          entry: 'strikeBack',
          always: [{ guard: 'heroIsDown', target: 'failing' }, { target: 'fighting' }],
        },
        failing: {
          entry: 'fail',
          always: [
            { guard: 'wordIsAtStake', actions: 'comeRound', target: '#retreating' },
            { target: '#defeat' },
          ],
        },
      },
    },
    retreating: { id: 'retreating', entry: 'goBack', always: 'lookingAround' },
    rewarded: { id: 'rewarded', entry: ['takePrize', 'noteKeys'], always: 'roaming' },
    ...ENDING_STATES,
  },
});
