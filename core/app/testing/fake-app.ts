import { onTestFinished } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { findMode } from '../../modes/registry';
import { NOON } from '../../testing/play';
import { workshopWith } from '../../workshop/provide';
import { startCoach } from '../worker/coach-service';
import { appWith } from '../provide';
import { fakeMain } from './fake-main';

/** Lets every promise that can settle do so. */
const drain = () => new Promise((resolve) => setImmediate(resolve));

/** Workers that answer only when told to, as real ones answer some time later. */
function fakeWorkers() {
  const workers = [];
  return {
    workers,
    startWorker(hear) {
      let answered;
      const coach = startCoach((reply) => {
        hear(reply);
        if (reply.type !== 'progress') answered?.();
      });
      const ask = (request) =>
        new Promise((resolve) => {
          answered = resolve;
          coach.send(request);
        });
      const worker = { inbox: [], isStopped: false, hear, ask };
      workers.push(worker);
      return {
        send: (request) =>
          ['attend', 'job'].includes(request.type)
            ? coach.send(request)
            : worker.inbox.push(request),
        stop: () => void (worker.isStopped = true),
      };
    },
    async answer() {
      for (const { inbox, ask } of workers.filter(({ isStopped }) => !isStopped)) {
        for (const request of inbox.splice(0)) await ask(request);
      }
    },
  };
}

/** Starts the whole app on fakes, and returns before it has launched. */
export function startApp({ games = [], place = null, settings = {}, inspect, launching } = {}) {
  const clock = new SimulatedClock();
  const main = fakeMain({ games, place, settings });
  const coaches = fakeWorkers();
  const loadedModes = new Set();
  let ids = 0;
  const ports = {
    bridge: main.bridge,
    launching: launching ?? main.bridge.ask('launch'),
    startWorker: coaches.startWorker,
    now: () => NOON + 60_000 + clock.now(),
    randomId: () => `${String(++ids).padStart(8, '0')}-id`,
    loadMode: async (id) => loadedModes.add(id) && findMode(id),
    loadWorkshop: async (report) => workshopWith({ ...ports, report }),
  };
  const actor = createActor(appWith(ports), { clock, inspect });
  const faults = [];
  actor.subscribe({ error: (error) => faults.push(error) });
  actor.start();
  onTestFinished(() => {
    actor.stop();
    if (faults.length > 0) throw faults[0];
  });

  const app = {
    actor,
    clock,
    main,
    coaches,
    loadedModes,
    faults,
    get state() {
      return actor.getSnapshot().value;
    },
    /** The screen's own name, such as `hall`, `deleted` or `playing`. */
    get screen() {
      const { screen } = app.state;
      const name = typeof screen === 'string' ? screen : (screen.page ?? Object.keys(screen)[0]);
      return name.library ? name.library.replace('kept', 'library') : name;
    },
    get dialog() {
      return app.state.dialog.open ?? 'none';
    },
    get context() {
      return actor.getSnapshot().context;
    },
    get session() {
      return actor.getSnapshot().children.session;
    },
    get notices() {
      return app.context.notices.map(({ text }) => text);
    },
    saved: (id = app.context.game.id) => JSON.parse(main.saves.get(id)),
    /** Waits until nothing is loading and no input is held. */
    async settle() {
      do {
        await drain();
        clock.increment(0);
      } while (app.state.input !== 'passing' && faults.length === 0);
      await drain();
      return app;
    },
    /** As a key, a button of the frame or the menu gives them: each is a command's name or an intent. */
    input(...intents) {
      for (const intent of intents)
        actor.send({
          type: 'input',
          intent: typeof intent === 'string' ? { type: intent } : intent,
        });
      return app.settle();
    },
    send(event) {
      actor.send(event);
      return app.settle();
    },
    begin: (modeId, options?) =>
      app.send({ type: 'play', source: { from: 'form', modeId, choices: { options } } }),
    play(moves) {
      for (const move of moves) app.session.send({ type: 'move', move });
    },
    /** In steps, since the simulated clock starts a timer from the end of a jump. */
    wait(milliseconds) {
      for (let left = milliseconds; left > 0; left -= 20) clock.increment(Math.min(left, 20));
    },
  };
  return app;
}

export const launch = (data?) => startApp(data).settle();
export const launchIn = (game, data?) => launch({ games: [game], place: game.id, ...data });
