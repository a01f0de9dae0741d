import { assertEvent, assign, enqueueActions, fromCallback, raise, setup } from 'xstate';
import { autoplay, play, playRun, redo, startOver, undo, type Game } from '../../game/game';
import { lacksLandmarks, pointOf, withNextLandmark } from '../../game/recording';
import { isFinished, outcomeOf } from '../../game/situation';
import { isHint } from '../../study/coach';
import { effect, unprovided } from '../ports';
import { currentAnswer, drivenEvent, effortOf, isDriverDone, timeLimitMs } from './session.queries';
import type {
  Consultation,
  SessionContext,
  SessionEvent,
  SessionInput,
  SessionNews,
} from './session.types';

/** Counting ticks, and not reading a clock, means that a sleeping computer costs the player nothing. */
const TICK_MS = 100;
/** Leaves room for a frame between two landmarks. */
const LANDMARK_PAUSE_MS = 20;

function moved(game: Game | undefined, otherwise: SessionNews): SessionNews[] {
  if (!game) return [otherwise];
  const outcome = outcomeOf(game);
  return [{ type: 'moved', game }, ...(outcome ? [{ type: 'ended' as const, game, outcome }] : [])];
}

function hinted(game: Game): SessionNews[] {
  return game.assisted ? [] : [{ type: 'hinted', game: { ...game, assisted: true } }];
}

/** What comes of an event, each piece of news with the game as it then is. */
function newsOf(context: SessionContext, event: SessionEvent): SessionNews[] {
  const { game, now, recording } = context;
  const refused = (what: 'move' | 'undo' | 'redo'): SessionNews => ({
    type: 'refused',
    game,
    what,
  });
  switch (event.type) {
    case 'move':
      return moved(play(game, event.move, now), refused('move'));
    case 'run':
      return moved(playRun(game, event.moves, now), refused('move'));
    case 'autoplay':
      return moved(autoplay(game, event.move, now), refused('move'));
    case 'redo':
      return moved(redo(game, now), refused('redo'));
    case 'undo':
    case 'startOver': {
      const before = (event.type === 'undo' ? undo : startOver)(game, now);
      return [before ? { type: 'undone', game: before } : refused('undo')];
    }
    case 'seek':
      return recording ? [{ type: 'moved', game: pointOf(recording, event.cursor, game) }] : [];
    case 'advice':
      return currentAnswer(context) && isHint(event.advice) && !isFinished(game)
        ? hinted(game)
        : [];
    case 'markAssisted':
      return hinted(game);
    default:
      return [];
  }
}

export const session = setup({
  types: {
    context: {} as SessionContext,
    input: {} as SessionInput,
    events: {} as SessionEvent,
    emitted: {} as SessionNews,
  },
  actors: {
    coach: fromCallback<Consultation>(unprovided),
  },
  delays: {
    tick: TICK_MS,
    landmarkPause: LANDMARK_PAUSE_MS,
    driverPause: ({ context }) => context.driver?.pauseMs ?? 0,
  },
  guards: {
    isReplay: ({ context }) => context.recording !== undefined,
    hasAllLandmarks: ({ context: { recording } }) => !recording || !lacksLandmarks(recording),

    isUntimed: ({ context }) => context.limitMs === Infinity,
    // After a resume or an undo the player has not just seen the danger coming.
    sawItComing: ({ context }) => context.game.happened.length > 0,
    isInterrupted: ({ context: { conditions } }) => conditions.isCovered || conditions.isAway,
    isTimeUp: ({ context }) => context.leftMs <= 0,
    changesTimeLimit: ({ context, event }) =>
      event.type === 'conditions' && event.conditions.timeFactor !== context.conditions.timeFactor,

    isCoached: ({ context }) => context.conditions.isCoached,
    isAnswerStale: ({ context }) => currentAnswer(context) === undefined,

    isDriverDone: ({ context }) => isDriverDone(context),
    driverCanMove: ({ context }) =>
      !context.conditions.isCovered && drivenEvent(context) !== undefined,
  },
  actions: {
    readTime: effect<undefined>(),
    noteConditions: assign(({ event }) => {
      assertEvent(event, 'conditions');
      return { conditions: event.conditions };
    }),
    changeGame: enqueueActions(({ context, event, enqueue }) => {
      const news = newsOf(context, event);
      const game = news[0]?.game ?? context.game;
      enqueue.assign({ game });
      if (game.position !== context.game.position) enqueue.raise({ type: 'positionChanged' });
      for (const piece of news) {
        enqueue.emit(piece);
        if (context.listener) enqueue.sendTo(context.listener, piece);
      }
    }),
    layLandmark: assign(({ context: { recording } }) => ({
      recording: recording && withNextLandmark(recording),
    })),

    windClock: assign(({ context }) => {
      const limitMs = timeLimitMs(context);
      return { limitMs, leftMs: limitMs };
    }),
    tick: assign({ leftMs: ({ context }) => context.leftMs - TICK_MS }),
    playTimeout: enqueueActions(({ context: { game }, enqueue }) => {
      const countdown = game.rules.countdown?.(game.position, game.setup);
      if (countdown) enqueue.raise({ type: 'move', move: countdown.move });
    }),

    askCoach: enqueueActions(({ context, enqueue }) => {
      const question = { position: context.game.position, effort: effortOf(context) };
      enqueue.assign({ question });
      enqueue.sendTo('coach', { type: 'consult', game: context.game, question });
    }),
    noteAnswer: assign(({ context: { question }, event }) => {
      assertEvent(event, ['advice', 'failed']);
      const reply = event.type === 'advice' ? { advice: event.advice } : { failure: event.cause };
      return { answer: question && { ...question, ...reply } };
    }),
    giveUp: raise(({ event }) => ({
      type: 'failed' as const,
      cause: 'error' in event ? String(event.error) : '',
    })),
    forgetAnswer: assign({ answer: undefined }),

    seatDriver: assign(({ event }) => {
      assertEvent(event, 'drive');
      return { driver: event.driver };
    }),
    unseatDriver: assign({ driver: undefined }),
    drive: enqueueActions(({ context, enqueue }) => {
      const event = drivenEvent(context);
      if (event) enqueue.raise(event);
    }),
  },
});
