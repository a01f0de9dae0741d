import { onTestFinished } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { toSave } from '../../game/restore';
import { parseSave, summaryOf } from '../../game/save';
import { NO_SCORES } from '../../game/scores';
import { findMode } from '../../modes/registry';
import { DEFAULT_SETTINGS } from '../../settings';
import { NOON } from '../../testing/play';
import { startCoach } from '../coach-service';
import { appWith } from '../provide';

/** Lets every promise that can settle do so. */
const drain = () => new Promise((resolve) => setImmediate(resolve));

/** Workers that answer only when told to, as real ones answer some time later. */
export function fakeWorkers() {
  const workers = [];
  return {
    workers,
    startWorker(hear) {
      const coach = startCoach(hear);
      const worker = { inbox: [], isStopped: false, hear, coach };
      workers.push(worker);
      return {
        send: (request) =>
          request.type === 'attend' ? coach.send(request) : worker.inbox.push(request),
        stop: () => void (worker.isStopped = true),
      };
    },
    answer() {
      for (const { inbox, coach, isStopped } of workers)
        if (!isStopped) inbox.splice(0).forEach((request) => coach.send(request));
    },
  };
}

/** Main, as far as the charts can tell: its files are maps of text. */
function fakeMain({ games, place, settings }) {
  const listeners = new Set();
  const main = {
    saves: new Map(games.map((game) => [game.id, JSON.stringify(toSave(game))])),
    lastGoodCopies: new Map(),
    deleted: new Map(),
    place,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    /** Every request, in order, as `[channel, request]`. */
    asked: [],
    tell: (event) => listeners.forEach((listener) => listener(event)),
  };
  const move = (id, from, to) => from.has(id) && to.set(id, from.get(id)) && from.delete(id);
  const handlers = {
    launch: () =>
      JSON.stringify({
        ...{ settings: main.settings, place: main.place, scores: NO_SCORES, version: '1.2.3' },
        games: [...main.saves.values()].map((text) => summaryOf(JSON.parse(text))),
      }),
    saveGame: (text) => Boolean(main.saves.set(parseSave(text).id, text)),
    loadGame: (id) => main.saves.get(id) ?? null,
    recoverGame: ({ id }) =>
      move(id, main.lastGoodCopies, main.saves) ? main.saves.get(id) : null,
    deleteGame: (id) => move(id, main.saves, main.deleted),
    undeleteGame: (id) =>
      move(id, main.deleted, main.saves) ? summaryOf(parseSave(main.saves.get(id))) : null,
    rememberPlace: (id) => (main.place = id),
    saveSettings: (changed) => (main.settings = changed),
    exportFile: () => true,
  };
  const bridge = {
    async ask(channel, request) {
      main.asked.push([channel, request]);
      return handlers[channel]?.(request);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return Object.assign(main, { bridge, handlers });
}

/** Starts the whole app on fakes, and returns before it has launched. */
export function startApp({ games = [], place = null, settings = {} } = {}) {
  const [clock, main, coaches] = [
    new SimulatedClock(),
    fakeMain({ games, place, settings }),
    fakeWorkers(),
  ];
  const loadedModes = new Set();
  let ids = 0;
  const ports = {
    bridge: main.bridge,
    launching: main.bridge.ask('launch'),
    startWorker: coaches.startWorker,
    now: () => NOON + 60_000 + clock.now(),
    randomId: () => `${String(++ids).padStart(8, '0')}-id`,
    loadMode: async (id) => loadedModes.add(id) && findMode(id),
  };
  const actor = createActor(appWith(ports), { clock });
  const faults = [];
  actor.subscribe({ error: (error) => faults.push(error) });
  actor.start();
  onTestFinished(() => {
    actor.stop();
    if (faults.length > 0) throw faults[0];
  });

  const app = {
    ...{ actor, clock, main, coaches, loadedModes, faults },
    get state() {
      return actor.getSnapshot().value;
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
