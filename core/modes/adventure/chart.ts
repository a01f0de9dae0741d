// The guards and actions that every ruleset's chart is built from.
import { assign, type EventObject } from 'xstate';
import { apply as append, type ChartContext } from '../../game/chart';
import type { Setup, Step } from '../../game/setup';
import { challengeAt, roomAt, roomOfType, START, type RoomType, type World } from './content/world';
import { isOpen, isStranded, wantsOf } from './goal';
import { lockMet, routeOf, type JourneyEvent } from './moves';
import type { Note, Occurrence, Placed, Position } from './position';
import { enter, goBack, laugh, noteKeys, overcome, prizeAtStake, squareUp, tryLock } from './rules';
import { solves } from './words/answers';

export type Context<At extends Position, Own> = ChartContext<
  Setup<unknown, World>,
  At,
  Placed<Own, At>
>;

interface Turn {
  readonly context: Context<Position, { type: string }>;
  readonly event: JourneyEvent | EventObject;
}

/** Each happening keeps the position that its texts are filled in from. */
export function apply<At extends Position, Own>(
  context: Context<At, Own>,
  { position, happened }: Step<NoInfer<At>, Occurrence | NoInfer<Own>>,
): Context<At, Own> {
  const placed = happened.map((each) => ({ ...each, at: position }));
  return { ...context, ...append(context, { position, happened: placed }) };
}

export function tell<At extends Position, Own>(
  context: Context<At, Own>,
  ...happened: NoInfer<(Occurrence | Own)[]>
): Context<At, Own> {
  return apply(context, { position: context.position, happened });
}

/** Makes a rule the body of an `assign`. */
export function by<At extends Position, Own>(
  rule: (world: World, position: At) => Step<At, Occurrence | Own>,
): (turn: { readonly context: Context<At, Own> }) => Context<At, Own> {
  return ({ context }) => apply(context, rule(context.setup.content, context.position));
}

const awaits =
  (type: RoomType) =>
  ({ context: { setup, position } }: Turn): boolean =>
    roomAt(setup.content, position.room).type === type && !position.done.includes(position.room);

export const journeyGuards = {
  wayIsLocked: ({ context, event }: Turn) =>
    lockMet(context.setup.content, context.position, event) !== undefined,
  wayIsKnown: ({ context, event }: Turn) =>
    routeOf(context.setup.content, context.position, event).length > 0,
  chestAwaits: awaits('chest'),
  puzzleAwaits: awaits('puzzle'),
  jokerAwaits: awaits('joker'),
  fightAwaits: awaits('fight'),
  isGoal: awaits('goal'),
  goalIsOpen: ({ context: { setup, position } }: Turn) => {
    const room = roomAt(setup.content, position.room);
    return room.type === 'goal' && isOpen(setup.content, room, position.won, position.done);
  },
  noGoalCanOpen: ({ context }: Turn) => isStranded(context.setup.content, context.position),
  lockGave: ({ context }: Turn) => context.happened.at(-1)?.type === 'unlocked',
  answerIsRight: ({ context: { setup, position }, event }: Turn) =>
    'guess' in event &&
    solves(roomOfType(setup.content, position.room, 'puzzle'), event.guess, setup),
  creatureIsDown: ({ context }: Turn) => context.position.creatureHealth === 0,
  heroIsDown: ({ context }: Turn) => context.position.health === 0,
  wordIsAtStake: ({ context: { setup, position } }: Turn) =>
    prizeAtStake(challengeAt(setup.content, position.room), position.carried) !== undefined,
};

export function journeyActions<At extends Position, Own, Event extends EventObject>() {
  type Here = Context<At, Own>;
  const acting = (act: (turn: { context: Here; event: Turn['event'] }) => Here) =>
    assign<Here, Event, undefined, Event, never>(act);
  const applying = (rule: (world: World, position: At) => Step<At, Occurrence>) =>
    acting(by<At, Own>(rule));
  const noting = (type: Note | 'foundChest' | 'sizedUp') =>
    acting(({ context }) => tell(context, { type, room: context.position.room }));
  return {
    open: acting(({ context }) => tell(context, { type: 'opened' })),
    describeStart: acting(({ context }) =>
      tell(
        context,
        { type: 'entered', room: START, isNew: true, isDone: false },
        { type: 'carrying' },
      ),
    ),
    rattleDoor: acting(({ context, event }) => {
      const { setup, position } = context;
      return tell(context, {
        type: 'lockedOut',
        room: lockMet(setup.content, position, event) ?? position.room,
      });
    }),
    enter: applying((_world, position) => enter(position)),
    turnAway: acting(({ context }) => {
      const { room, won, done } = context.position;
      const world = context.setup.content;
      const wants = wantsOf(world, roomOfType(world, room, 'goal'), won, done);
      return tell(context, { type: 'turnedAway', room, wants });
    }),
    goBack: applying(goBack),
    showChest: noting('foundChest'),
    tryLock: applying(tryLock),
    ask: noting('asked'),
    praise: noting('solved'),
    rejectGuess: acting(({ context, event }) =>
      'guess' in event
        ? tell(context, { type: 'guessed', room: context.position.room, guess: event.guess })
        : context,
    ),
    tellJoke: noting('heardJoke'),
    laugh: applying(laugh),
    insult: noting('insulted'),
    squareUp: applying(squareUp),
    stateStakes: noting('sizedUp'),
    abandon: noting('abandoned'),
    overcome: applying((_world, position) => overcome(position)),
    fail: noting('failed'),
    noteKeys: applying(noteKeys),
    win: noting('arrived'),
    die: noting('died'),
    strand: noting('stranded'),
  };
}

export const ENDING_STATES = {
  victory: { id: 'victory', type: 'final', tags: 'won', entry: 'win' },
  defeat: { id: 'defeat', type: 'final', tags: 'lost', entry: 'die' },
  stranded: { id: 'stranded', type: 'final', tags: 'lost', entry: 'strand' },
} as const;
