import { assign, fromCallback, not, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { pointOf, recordingOf } from '../../game/recording';
import type { Setup } from '../../game/setup';
import type { SessionPorts } from '../ports';
import { session } from './session.setup';
import type { Consultation } from './session.types';

const PLAY = { actions: ['readTime', 'changeGame'] } as const;
const ANSWER = { target: 'advising', actions: ['noteAnswer', 'changeGame'] } as const;

/** One game being played or watched, in the window or in the terminal. */
export const sessionMachine = session.createMachine({
  id: 'session',
  type: 'parallel',
  context: ({ input: { isReplay, game, ...input } }) => {
    const recording = isReplay ? recordingOf(game) : undefined;
    const shown = recording ? pointOf(recording, 0) : game;
    return { ...input, game: shown, recording, now: 0, limitMs: Infinity, leftMs: Infinity };
  },
  states: {
    game: {
      initial: 'live',
      on: { conditions: { actions: 'noteConditions' } },
      states: {
        live: {
          always: { guard: 'isReplay', target: 'recorded' },
          on: {
            move: PLAY,
            run: PLAY,
            autoplay: PLAY,
            undo: PLAY,
            startOver: PLAY,
            redo: PLAY,
            markAssisted: PLAY,
          },
        },
        recorded: {
          initial: 'indexing',
          on: { seek: { actions: 'changeGame' } },
          states: {
            indexing: {
              always: { guard: 'hasAllLandmarks', target: 'indexed' },
              after: {
                landmarkPause: { actions: 'layLandmark', target: 'indexing', reenter: true },
              },
            },
            indexed: {},
          },
        },
      },
    },

    clock: {
      initial: 'winding',
      on: {
        positionChanged: '.winding',
        conditions: { guard: 'changesTimeLimit', target: '.winding' },
      },
      states: {
        winding: {
          entry: 'windClock',
          always: [
            { guard: 'isUntimed', target: 'off' },
            { guard: 'sawItComing', target: 'running' },
            { target: 'awaitingReady' },
          ],
        },
        off: {},
        awaitingReady: { on: { ready: 'running' } },
        running: {
          always: [
            { guard: 'isInterrupted', target: 'paused' },
            { guard: 'isTimeUp', target: 'off', actions: 'playTimeout' },
          ],
          after: { tick: { actions: 'tick', target: 'running', reenter: true } },
        },
        paused: { always: { guard: not('isInterrupted'), target: 'running' } },
      },
    },

    coach: {
      initial: 'off',
      states: {
        off: { always: { guard: 'isCoached', target: 'attending' } },
        attending: {
          invoke: {
            id: 'coach',
            src: 'coach',
            onError: { actions: 'giveUp' },
          },
          always: { guard: not('isCoached'), target: 'off' },
          exit: 'forgetAnswer',
          // One question at a time, and then only the newest: fast play never builds up a queue.
          initial: 'thinking',
          states: {
            thinking: { entry: 'askCoach', on: { advice: ANSWER, failed: ANSWER } },
            advising: { always: { guard: 'isAnswerStale', target: 'thinking' } },
          },
        },
      },
    },

    driver: {
      initial: 'player',
      on: { drive: { target: '.automatic', actions: 'seatDriver' } },
      states: {
        player: { entry: 'unseatDriver' },
        automatic: {
          always: { guard: 'isDriverDone', target: 'player' },
          on: {
            takeOver: 'player',
            undo: 'player',
            startOver: 'player',
            positionChanged: '.waiting',
          },
          initial: 'waiting',
          states: {
            waiting: { always: { guard: 'driverCanMove', target: 'pacing' } },
            pacing: {
              always: { guard: not('driverCanMove'), target: 'waiting' },
              after: { driverPause: { actions: 'drive' } },
            },
          },
        },
      },
    },
  },
});

export type Session = ActorRefFrom<typeof sessionMachine>;
export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;

export function sessionWith({ now, startWorker }: SessionPorts): typeof sessionMachine {
  return sessionMachine.provide({
    actions: { readTime: assign({ now: () => now() }) },
    actors: {
      coach: fromCallback<Consultation>(({ receive, sendBack }) => {
        const worker = startWorker(sendBack);
        let attended: Setup | undefined;
        receive(({ game: { mode, setup }, question }) => {
          if (setup !== attended) worker.send({ type: 'attend', mode: mode.id, setup });
          attended = setup;
          worker.send({ type: 'advise', ...question });
        });
        return () => worker.stop();
      }),
    },
  });
}
