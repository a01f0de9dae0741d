import { assign, or, setup } from 'xstate';
import {
  apply,
  by,
  ENDING_STATES,
  journeyActions,
  journeyGuards,
  tell,
  type Context as JourneyContext,
} from '../chart';
import { wordsAt } from '../content/world';
import { routeOf } from '../moves';
import { finished, walk } from '../rules';
import * as combat from './combat';
import { isTooLate } from './errand';
import type { ExpeditionEvent } from './moves';
import type { Incident, Position } from './position';
import * as rules from './rules';
import { TIME, type Tactic } from './terms';

type Context = JourneyContext<Position, Incident>;

/** A prize of one word is taken unasked. */
const placeIn = (event: ExpeditionEvent): number => (event.type === 'pick' ? event.place : 0);

const clashing = <Chosen extends Tactic>(tactic: Chosen) =>
  ({ actions: { type: 'clash', params: tactic }, target: 'clashed' }) as const;

const spending = (daylight: number) => ({ type: 'spend', params: daylight }) as const;

export const expeditionMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as ExpeditionEvent },
  guards: {
    ...journeyGuards,
    wantsTrifle: ({ context }) => rules.wantsTrifle(context.setup.content, context.position),
    nightHasFallen: ({ context }) => context.position.daylight === 0,
    isTooLate: ({ context: { setup, position } }) =>
      !setup.houseRules?.includes('until-dark') && isTooLate(setup.content, position),
    canRest: ({ context }) => rules.canRest(context.setup.content, context.position),
    canBash: ({ context }) => rules.canBash(context.position),
    canThrow: ({ context }) => combat.canThrow(context.position),
    prizeIsAChoice: ({ context }) =>
      wordsAt(context.setup.content, context.position.room).length > 1,
    wordIsOnOffer: ({ context: { setup, position }, event }) =>
      placeIn(event) < wordsAt(setup.content, position.room).length,
    wordIsOnSword: ({ context, event }) => placeIn(event) < context.position.carried.length,
    swordIsOverfull: ({ context }) => rules.isOverfull(context.setup.content, context.position),
  },
  actions: {
    ...journeyActions<Position, Incident, ExpeditionEvent>(),
    noteFirstRegion: assign(({ context }) =>
      tell(
        context,
        ...rules.noteRegion(context.setup.content, { ...context.position, visited: [] }).happened,
      ),
    ),
    noteRegion: assign(by(rules.noteRegion)),
    walk: assign(({ context, event }) => {
      const { setup, position } = context;
      // Night may fall on the way.
      const route = routeOf(setup.content, position, event).slice(0, position.daylight);
      const walked = apply(context, walk(position, route));
      return apply(walked, rules.spend(walked.position, route.length * TIME.step));
    }),
    spend: assign(({ context }, daylight: number) =>
      apply(context, rules.spend(context.position, daylight)),
    ),
    eat: assign(by(rules.eatTrifle)),
    rest: assign(by(rules.rest)),
    bash: assign(by(rules.bash)),
    ambush: assign(by(combat.ambush)),
    loom: assign(by(combat.loom)),
    clash: assign(({ context }, tactic: Tactic) =>
      apply(context, combat.clash(context.setup.content, context.position, tactic)),
    ),
    mend: assign(by(combat.mend)),
    comeRound: assign(by(combat.comeRound)),
    finishRoom: assign({ position: ({ context }) => finished(context.position) }),
    noteItems: assign(by(rules.noteItems)),
    offerWords: assign(({ context }) =>
      tell(context, { type: 'offered', room: context.position.room }),
    ),
    takeWord: assign(({ context, event }) =>
      apply(context, rules.take(context.setup.content, context.position, placeIn(event))),
    ),
    askToEat: assign(({ context }) => tell(context, { type: 'crowded' })),
    eatWord: assign(({ context, event }) =>
      apply(context, rules.swallow(context.setup.content, context.position, placeIn(event))),
    ),
    showSword: assign(({ context }) => tell(context, { type: 'carrying' })),
    benight: assign(({ context }) =>
      tell(context, { type: 'benighted', room: context.position.room }),
    ),
  },
}).createMachine({
  id: 'expedition',
  context: ({ input }) => input,
  entry: ['open', 'noteFirstRegion', 'describeStart'],
  initial: 'roaming',
  states: {
    roaming: {
      initial: 'exploring',
      on: {
        walk: [
          { guard: 'wayIsLocked', actions: 'rattleDoor' },
          {
            guard: 'wayIsKnown',
            actions: ['walk', 'noteRegion', 'enter'],
            target: 'lookingAround',
          },
        ],
        eat: { guard: 'wantsTrifle', actions: 'eat' },
        rest: { guard: 'canRest', actions: 'rest' },
      },
      always: { guard: or(['nightHasFallen', 'isTooLate']), target: 'benighted' },
      states: {
        exploring: { id: 'exploring' },
        atChest: {
          id: 'atChest',
          on: {
            open: 'tryingLock',
            bash: { guard: 'canBash', actions: 'bash', target: '#rewarded' },
          },
        },
        tryingLock: {
          entry: ['tryLock', spending(TIME.try)],
          always: [{ guard: 'lockGave', target: '#rewarded' }, { target: 'atChest' }],
        },
        atPuzzle: {
          id: 'atPuzzle',
          on: {
            answer: [
              { guard: 'answerIsRight', actions: 'praise', target: '#rewarded' },
              { actions: ['rejectGuess', spending(TIME.guess)] },
            ],
          },
        },
        atJoker: {
          id: 'atJoker',
          // The stakes were stated with the joke, and are too long to repeat.
          on: {
            laugh: 'laughing',
            insult: { actions: ['insult', 'squareUp'], target: '#challenge' },
          },
        },
        laughing: {
          entry: ['laugh', 'noteItems', 'noteKeys'],
          always: [{ guard: 'noGoalCanOpen', target: '#stranded' }, { target: 'exploring' }],
        },
      },
    },
    lookingAround: {
      always: [
        { guard: 'goalIsOpen', target: 'victory' },
        { guard: or(['nightHasFallen', 'isTooLate']), target: 'benighted' },
        { guard: 'isGoal', actions: 'turnAway', target: 'retreating' },
        { guard: 'chestAwaits', actions: 'showChest', target: '#atChest' },
        { guard: 'puzzleAwaits', actions: 'ask', target: '#atPuzzle' },
        { guard: 'jokerAwaits', actions: ['tellJoke', 'stateStakes'], target: '#atJoker' },
        { guard: 'fightAwaits', actions: ['squareUp', 'stateStakes'], target: 'challenge' },
        { target: 'roaming' },
      ],
    },
    challenge: {
      id: 'challenge',
      entry: 'ambush',
      initial: 'fighting',
      states: {
        fighting: {
          id: 'fighting',
          entry: 'loom',
          on: {
            fight: clashing('fight'),
            charge: clashing('charge'),
            parry: clashing('parry'),
            throw: { guard: 'canThrow', ...clashing('throw') },
            abandon: { actions: ['abandon', spending(TIME.abandon)], target: '#retreating' },
          },
        },
        clashed: {
          always: [
            { guard: 'heroIsDown', target: 'failing' },
            { guard: 'creatureIsDown', actions: ['overcome', 'mend'], target: '#rewarded' },
            { target: 'fighting' },
          ],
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
    rewarded: {
      id: 'rewarded',
      entry: ['finishRoom', 'noteItems', 'noteKeys'],
      exit: 'showSword',
      initial: 'looking',
      states: {
        looking: {
          always: [
            { guard: 'prizeIsAChoice', actions: 'offerWords', target: 'choosing' },
            { target: 'taking' },
          ],
        },
        choosing: { id: 'choosing', on: { pick: { guard: 'wordIsOnOffer', target: 'taking' } } },
        taking: {
          entry: 'takeWord',
          always: [
            { guard: 'swordIsOverfull', actions: 'askToEat', target: 'crowded' },
            { target: '#exploring' },
          ],
        },
        crowded: { id: 'crowded', on: { pick: { guard: 'wordIsOnSword', target: 'eating' } } },
        eating: { entry: 'eatWord', always: '#exploring' },
      },
    },
    ...ENDING_STATES,
    benighted: { id: 'benighted', type: 'final', tags: 'lost', entry: 'benight' },
  },
});
