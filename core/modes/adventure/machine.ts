import { assertEvent, assign, setup } from 'xstate';
import { apply, tell, type ChartContext } from '../../game/chart';
import { solves } from './answers';
import { routeOf, type AdventureEvent } from './commands';
import { isOpen, isStranded, wantsOf } from './goal';
import type { AdventureSetup, Happening, Note, Position } from './position';
import * as rules from './rules';
import { challengeAt, roomAt, roomOfType, type Room, type RoomType, type World } from './world';

type Context = ChartContext<AdventureSetup, Position, Happening>;
interface WithContext {
  readonly context: Context;
}

const here = ({ setup, position }: Context): Room => roomAt(setup.content, position.room);

const awaits =
  (type: RoomType) =>
  ({ context }: WithContext): boolean =>
    here(context).type === type && !context.position.done.includes(context.position.room);

const by =
  (rule: (world: World, position: Position) => rules.Result) =>
  ({ context }: WithContext): rules.Result =>
    apply(context, rule(context.setup.content, context.position));

const noting =
  (type: Note) =>
  ({ context }: WithContext): rules.Result =>
    tell(context, { type, room: context.position.room });

export const adventureMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as AdventureEvent },
  guards: {
    wayIsKnown: ({ context, event }) =>
      routeOf(context.setup.content, context.position, event).length > 0,
    wantsTrifle: ({ context }) => rules.canEat(context.setup.content, context.position),
    chestAwaits: awaits('chest'),
    puzzleAwaits: awaits('puzzle'),
    jokerAwaits: awaits('joker'),
    fightAwaits: awaits('fight'),
    isGoal: awaits('goal'),
    goalIsOpen: ({ context }) => {
      const room = here(context);
      return room.type === 'goal' && isOpen(context.setup.content, room, context.position.won);
    },
    noGoalCanOpen: ({ context }) => isStranded(context.setup.content, context.position),
    lockGave: ({ context }) => context.happened.at(-1)?.type === 'unlocked',
    answerIsRight: ({ context: { setup, position }, event }) =>
      event.type === 'answer' &&
      solves(roomOfType(setup.content, position.room, 'puzzle'), event.guess, setup.rulesVersion),
    creatureIsDown: ({ context }) => context.position.creatureHealth === 0,
    heroIsDown: ({ context }) => context.position.health === 0,
    enhancementIsAtStake: ({ context: { setup, position } }) =>
      rules.prizeAtStake(challengeAt(setup.content, position.room), position.carried) !== undefined,
  },
  actions: {
    setScene: assign(({ context }) =>
      tell(
        context,
        { type: 'opened' },
        { type: 'entered', room: context.position.room, isNew: true, isDone: false },
        rules.carrying(context.position),
      ),
    ),
    walk: assign(({ context, event }) => {
      const { setup, position } = context;
      return apply(context, rules.walk(position, routeOf(setup.content, position, event)));
    }),
    enter: assign(by((_world, position) => rules.enter(position))),
    turnAway: assign(({ context }) => {
      const { room, won } = context.position;
      const world = context.setup.content;
      const wants = wantsOf(world, roomOfType(world, room, 'goal'), won);
      return tell(context, { type: 'turnedAway', room, wants });
    }),
    goBack: assign(by(rules.goBack)),
    eat: assign(by(rules.eat)),
    takePrize: assign(by(rules.takePrize)),
    showChest: assign(noting('foundChest')),
    tryLock: assign(by(rules.tryLock)),
    ask: assign(noting('asked')),
    praise: assign(noting('solved')),
    rejectGuess: assign(({ context, event }) => {
      assertEvent(event, 'answer');
      return tell(context, { type: 'guessed', room: context.position.room, guess: event.guess });
    }),
    tellJoke: assign(noting('heardJoke')),
    laugh: assign(by(rules.laugh)),
    insult: assign(noting('insulted')),
    squareUp: assign(by(rules.squareUp)),
    stateStakes: assign(({ context }) => {
      const { room, carried } = context.position;
      return tell(context, { type: 'sizedUp', room, carried });
    }),
    strike: assign(by(rules.strike)),
    strikeBack: assign(by(rules.strikeBack)),
    abandon: assign(noting('abandoned')),
    overcome: assign(by((_world, position) => rules.overcome(position))),
    fail: assign(noting('failed')),
    forfeit: assign(by(rules.forfeit)),
    win: assign(noting('arrived')),
    die: assign(noting('died')),
    strand: assign(noting('stranded')),
  },
}).createMachine({
  id: 'adventure',
  context: ({ input }) => input,
  entry: 'setScene',
  initial: 'roaming',
  states: {
    roaming: {
      initial: 'exploring',
      on: {
        walk: { guard: 'wayIsKnown', actions: ['walk', 'enter'], target: 'lookingAround' },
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
          entry: 'laugh',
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
            { guard: 'enhancementIsAtStake', actions: 'forfeit', target: '#retreating' },
            { target: '#defeat' },
          ],
        },
      },
    },
    retreating: { id: 'retreating', entry: 'goBack', always: 'lookingAround' },
    rewarded: { id: 'rewarded', entry: 'takePrize', always: 'roaming' },
    victory: { id: 'victory', type: 'final', tags: 'won', entry: 'win' },
    defeat: { id: 'defeat', type: 'final', tags: 'lost', entry: 'die' },
    stranded: { id: 'stranded', type: 'final', tags: 'lost', entry: 'strand' },
  },
});
