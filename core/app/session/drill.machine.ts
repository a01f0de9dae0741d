import { assertEvent, assign, sendParent, setup, type ActorRefFrom } from 'xstate';
import { stepChart } from '../../game/chart';
import type { Game } from '../../game/game';
import type { Mistake } from '../../study/schema';
import type { Move } from '../../game/setup';

/** A mistake, and the game as it stood before it. */
export interface Puzzle {
  readonly game: Game;
  readonly mistake: Mistake;
}

/** Sent to the parent once for each puzzle. `move` is a first try made without a hint. */
export interface Answered {
  readonly type: 'answered';
  readonly puzzle: Puzzle;
  readonly move?: Move;
}

interface DrillContext {
  /** The first is the one in hand. */
  readonly left: readonly Puzzle[];
  readonly total: number;
  /** How many were solved at the first try, without a hint. */
  readonly solved: number;
  readonly tries: readonly Move[];
  readonly isHinted: boolean;
}

type DrillEvent = { type: 'try'; move: Move } | { type: 'hint' | 'reveal' | 'next' };

function isFresh({ tries, isHinted }: DrillContext): boolean {
  return tries.length === 0 && !isHinted;
}

function isGood({ left: [puzzle] }: DrillContext, event: DrillEvent): boolean {
  return event.type === 'try' && Boolean(puzzle?.mistake.goodMoves.includes(event.move));
}

/**
 * "Find the better move", puzzle by puzzle. A move is judged and never played, so it can give away
 * no roll and no room that the player has not seen.
 */
export const drillMachine = setup({
  types: {
    context: {} as DrillContext,
    input: {} as readonly Puzzle[],
    events: {} as DrillEvent,
  },
  guards: {
    isNoneLeft: ({ context }) => context.left.length === 0,
    isGood: ({ context, event }) => isGood(context, event),
    isLegal: ({ context: { left }, event }) => {
      const game = left[0]?.game;
      if (!game || event.type !== 'try') return false;
      return stepChart(game.rules, game.setup, game.position, event.move) !== undefined;
    },
  },
  actions: {
    noteTry: assign(({ context, event }) => {
      assertEvent(event, 'try');
      const isSolved = isFresh(context) && isGood(context, event);
      return { tries: [...context.tries, event.move], solved: context.solved + Number(isSolved) };
    }),
    giveHint: assign({ isHinted: true }),
    report: sendParent(({ context: { left, tries, isHinted } }) => ({
      type: 'answered',
      puzzle: left[0],
      move: isHinted ? undefined : tries[0],
    })),
    takeNext: assign(({ context }) => ({
      left: context.left.slice(1),
      tries: [],
      isHinted: false,
    })),
  },
}).createMachine({
  id: 'drill',
  context: ({ input }) => ({
    left: input,
    total: input.length,
    solved: 0,
    tries: [],
    isHinted: false,
  }),
  initial: 'asking',
  states: {
    asking: {
      always: { guard: 'isNoneLeft', target: 'done' },
      on: {
        try: [
          { guard: 'isGood', target: 'found', actions: ['noteTry', 'report'] },
          { guard: 'isLegal', actions: 'noteTry' },
        ],
        hint: { actions: 'giveHint' },
        reveal: { target: 'revealed', actions: 'report' },
        next: { actions: ['report', 'takeNext'] },
      },
    },
    found: { on: { next: { target: 'asking', actions: 'takeNext' } } },
    revealed: { on: { next: { target: 'asking', actions: 'takeNext' } } },
    done: {},
  },
});

export type Drill = ActorRefFrom<typeof drillMachine>;
