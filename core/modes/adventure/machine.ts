import { assertEvent, assign, setup } from 'xstate';
import { apply as append, type ChartContext } from '../../game/chart';
import { solves } from './answers';
import { lockMet, routeOf, type AdventureEvent } from './commands';
import * as combat from './expedition/combat';
import * as expedition from './expedition/rules';
import { TIME, type Tactic } from './expedition/terms';
import { isOpen, isStranded, wantsOf } from './goal';
import type { AdventureSetup, Happening, Note, Position } from './position';
import * as rules from './rules';
import {
  challengeAt,
  isExpedition,
  roomAt,
  roomOfType,
  wordsAt,
  type Room,
  type RoomType,
  type World,
} from './world';

type Context = ChartContext<AdventureSetup, Position, Happening>;
interface WithContext {
  readonly context: Context;
}

/** Each happening keeps the position that its texts are filled in from. */
function apply(context: Context, { position, happened }: rules.Result): Context {
  const told = happened.map((each) => ({ ...each, at: position }));
  return { ...context, ...append(context, { position, happened: told }) };
}

function tell(context: Context, ...happened: Happening[]): Context {
  return apply(context, { position: context.position, happened });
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

/** A prize of one word is taken unasked. */
const placeIn = (event: AdventureEvent): number => (event.type === 'pick' ? event.place : 0);

const clashing = <Chosen extends Tactic>(tactic: Chosen) =>
  ({ actions: { type: 'clash', params: tactic }, target: 'clashed' }) as const;

export const adventureMachine = setup({
  types: { context: {} as Context, input: {} as Context, events: {} as AdventureEvent },
  guards: {
    wayIsLocked: ({ context, event }) =>
      lockMet(context.setup.content, context.position, event) !== undefined,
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
      const { won, done } = context.position;
      return room.type === 'goal' && isOpen(context.setup.content, room, won, done);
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
    onExpedition: ({ context }) => isExpedition(context.setup.content),
    nightHasFallen: ({ context }) => context.position.daylight === 0,
    canRest: ({ context }) => expedition.canRest(context.setup.content, context.position),
    canBash: ({ context }) => expedition.canBash(context.position),
    canThrow: ({ context }) => combat.canThrow(context.position),
    prizeIsAChoice: ({ context }) =>
      wordsAt(context.setup.content, context.position.room).length > 1,
    wordIsOnOffer: ({ context: { setup, position }, event }) =>
      event.type === 'pick' && event.place < wordsAt(setup.content, position.room).length,
    wordIsOnSword: ({ context, event }) =>
      event.type === 'pick' && event.place < context.position.carried.length,
    swordIsOverfull: ({ context }) =>
      expedition.isOverfull(context.setup.content, context.position),
  },
  actions: {
    setScene: assign(({ context }) =>
      tell(
        context,
        { type: 'opened' },
        ...expedition.noteRegion(context.setup.content, { ...context.position, visited: [] })
          .happened,
        { type: 'entered', room: context.position.room, isNew: true, isDone: false },
        rules.carrying(context.position),
      ),
    ),
    walk: assign(({ context, event }) => {
      const { setup, position } = context;
      // Night may fall on the way.
      const route = routeOf(setup.content, position, event).slice(0, position.daylight);
      const walked = apply(context, rules.walk(position, route));
      return apply(walked, expedition.spend(walked.position, route.length * TIME.step));
    }),
    rattleDoor: assign(({ context, event }) => {
      const { setup, position } = context;
      const room = lockMet(setup.content, position, event) ?? position.room;
      return tell(context, { type: 'lockedOut', room });
    }),
    noteRegion: assign(by(expedition.noteRegion)),
    enter: assign(by((_world, position) => rules.enter(position))),
    turnAway: assign(({ context }) => {
      const { room, won, done } = context.position;
      const world = context.setup.content;
      const wants = wantsOf(world, roomOfType(world, room, 'goal'), won, done);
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
      // An expedition's long account of a joker was given with the joke, a moment ago.
      const isInsulted = context.happened.some(({ type }) => type === 'insulted');
      if (isInsulted && isExpedition(context.setup.content)) return context;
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
    spend: assign(({ context }, daylight: number) =>
      apply(context, expedition.spend(context.position, daylight)),
    ),
    rest: assign(by(expedition.rest)),
    bash: assign(by(expedition.bash)),
    ambush: assign(by(combat.ambush)),
    loom: assign(by(combat.loom)),
    clash: assign(({ context }, tactic: Tactic) =>
      apply(context, combat.clash(context.setup.content, context.position, tactic)),
    ),
    mend: assign(by(combat.mend)),
    comeRound: assign(by(combat.comeRound)),
    finishRoom: assign(
      by((_world, position) => ({ position: rules.finished(position), happened: [] })),
    ),
    noteItems: assign(by(expedition.noteItems)),
    offerWords: assign(({ context }) =>
      tell(context, { type: 'offered', room: context.position.room }),
    ),
    takeWord: assign(({ context, event }) =>
      apply(context, expedition.take(context.setup.content, context.position, placeIn(event))),
    ),
    askToEat: assign(({ context }) => tell(context, { type: 'crowded' })),
    eatWord: assign(({ context, event }) =>
      apply(context, expedition.swallow(context.setup.content, context.position, placeIn(event))),
    ),
    showSword: assign(({ context }) => tell(context, rules.carrying(context.position))),
    benight: assign(({ context }) =>
      tell(context, { type: 'benighted', room: context.position.room }),
    ),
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
      always: { guard: 'nightHasFallen', target: 'benighted' },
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
          entry: ['tryLock', { type: 'spend', params: TIME.try }],
          always: [{ guard: 'lockGave', target: '#rewarded' }, { target: 'atChest' }],
        },
        atPuzzle: {
          id: 'atPuzzle',
          on: {
            answer: [
              { guard: 'answerIsRight', actions: 'praise', target: '#rewarded' },
              { actions: ['rejectGuess', { type: 'spend', params: TIME.guess }] },
            ],
          },
        },
        atJoker: {
          id: 'atJoker',
          on: { laugh: 'laughing', insult: { actions: 'insult', target: '#challenge' } },
        },
        laughing: {
          entry: ['laugh', 'noteItems'],
          always: [{ guard: 'noGoalCanOpen', target: '#stranded' }, { target: 'exploring' }],
        },
      },
    },
    lookingAround: {
      always: [
        { guard: 'goalIsOpen', target: 'victory' },
        { guard: 'nightHasFallen', target: 'benighted' },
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
      entry: ['squareUp', 'stateStakes', 'ambush'],
      initial: 'fighting',
      states: {
        fighting: {
          id: 'fighting',
          entry: 'loom',
          on: {
            fight: [{ guard: 'onExpedition', ...clashing('fight') }, { target: 'heroStrikes' }],
            charge: { guard: 'onExpedition', ...clashing('charge') },
            parry: { guard: 'onExpedition', ...clashing('parry') },
            throw: { guard: 'canThrow', ...clashing('throw') },
            abandon: {
              actions: ['abandon', { type: 'spend', params: TIME.abandon }],
              target: '#retreating',
            },
          },
        },
        clashed: {
          always: [
            { guard: 'heroIsDown', target: 'failing' },
            { guard: 'creatureIsDown', actions: ['overcome', 'mend'], target: '#rewarded' },
            { target: 'fighting' },
          ],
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
            {
              guard: 'enhancementIsAtStake',
              actions: ['forfeit', 'comeRound'],
              target: '#retreating',
            },
            { target: '#defeat' },
          ],
        },
      },
    },
    retreating: { id: 'retreating', entry: 'goBack', always: 'lookingAround' },
    rewarded: {
      id: 'rewarded',
      always: [
        { guard: 'onExpedition', target: 'wording' },
        { actions: ['takePrize', 'noteItems'], target: 'roaming' },
      ],
    },
    wording: {
      entry: ['finishRoom', 'noteItems'],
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
        crowded: {
          id: 'crowded',
          on: { pick: { guard: 'wordIsOnSword', target: 'eating' } },
        },
        eating: { entry: 'eatWord', always: '#exploring' },
      },
    },
    victory: { id: 'victory', type: 'final', tags: 'won', entry: 'win' },
    defeat: { id: 'defeat', type: 'final', tags: 'lost', entry: 'die' },
    stranded: { id: 'stranded', type: 'final', tags: 'lost', entry: 'strand' },
    benighted: { id: 'benighted', type: 'final', tags: 'lost', entry: 'benight' },
  },
});
