import { assertEvent, assign, fromCallback, fromPromise, type EventObject } from 'xstate';
import type { HostEvent, Launch } from '../bridge';
import { calendarDate } from '../game/daily';
import type { Game } from '../game/game';
import type { Summary } from '../game/saves/save';
import { modeNames } from '../modes/names';
import { present } from '../present';
import { appMachine } from './app.machine';
import {
  placeOf,
  type Entering,
  type Merging,
  type Opening,
  type Reading,
  type Readying,
  type Reporting,
} from './app.setup';
import type { AppEvent, Dialog, FilesRead } from './app.types';
import { readEdition, readFiles, readyForm, readyRoom } from './errands/files';
import { mergeIncoming } from './errands/merging';
import { openGame } from './errands/opening';
import { recall } from './errands/recalling';
import { notify, saveGame } from './errands/storage';
import { dealCards, markCard, startReview } from './errands/study';
import { backUp, doTask } from './errands/tasks';
import type { Ports } from './ports';
import { sessionWith } from './session/session.machine';

/** Nothing for the events that others listen for. */
function eventOf(event: HostEvent): AppEvent | undefined {
  switch (event.type) {
    case 'files':
    case 'closing':
      return { type: 'input', intent: event };
    case 'library':
      return { type: 'libraryChanged', library: event.library };
    case 'scores':
      return { type: 'libraryChanged', library: { scores: event.scores } };
    case 'notice':
      return { type: 'notice', notice: { text: event.text } };
    case 'saving':
      return event;
    default:
      return undefined;
  }
}

/** The app's chart, with its actors and actions working on these ports. */
export function appWith(ports: Ports): typeof appMachine {
  const { bridge } = ports;
  return appMachine.provide({
    actors: {
      session: sessionWith(ports),
      launch: fromPromise(async () => JSON.parse(await ports.launching) as Launch),
      listenToMain: fromCallback(({ sendBack }) => {
        const stop = bridge.listen((event) => {
          const own = eventOf(event);
          if (own) sendBack(own);
        });
        void bridge.ask('listening', undefined);
        return stop;
      }),
      openGame: fromPromise<Game | undefined, Opening>(({ input: { source, library, report } }) =>
        openGame({ ...ports, report }, source, library),
      ),
      readFiles: fromPromise<FilesRead, Reading>(async ({ input: { event, report }, signal }) => {
        const host = { ...ports, report, signal };
        assertEvent(event, ['files', 'openEdition']);
        return event.type === 'files'
          ? readFiles(host, event.opened)
          : { dialog: await readEdition(host, event.edition) };
      }),
      mergeIncoming: fromPromise(({ input: { incoming, report } }: { input: Merging }) =>
        mergeIncoming({ ...ports, report }, incoming),
      ),
      readyForm: fromPromise<Dialog, Readying>(({ input: { dialog, library, report } }) =>
        readyForm({ ...ports, report }, dialog, library),
      ),
      readyRoom: fromPromise<string, Entering>(async ({ input: { modeId, library, report } }) => {
        await readyRoom({ ...ports, report }, modeId, library);
        return modeId;
      }),
      loadWorkshop: fromPromise(({ input }: { input: Reporting }) =>
        ports.loadWorkshop(input.report),
      ),
      closeIfSaved: fromPromise(() => bridge.ask('readyToClose', undefined)),
      closeAnyway: fromPromise<unknown>(() => bridge.ask('closeAnyway', undefined)),
      backUp: fromPromise(({ input }: { input: Reporting }) => backUp({ ...ports, ...input })),
      review: fromCallback<EventObject, Game>(({ input, sendBack }) =>
        startReview(ports, input, sendBack),
      ),
      loadAllModes: fromPromise<unknown>(() =>
        Promise.all(modeNames.map(({ id }) => ports.loadMode(id))),
      ),
      recall: fromPromise<unknown, Summary[]>(({ input, signal }) => recall(ports, input, signal)),
      dealCards: fromPromise(() => dealCards(ports)),
      loadAccuracies: fromPromise(
        async () => (await bridge.ask('loadProgress', undefined)).accuracies,
      ),
    },
    actions: {
      readDate: assign({ today: () => calendarDate(new Date(ports.now())) }),
      saveGame: ({ context, self }) =>
        saveGame({ ...ports, report: self.send }, present(context.game)),
      savePlace({ context }, isInGame) {
        const place = placeOf(context, isInGame);
        if (place !== context.place) void bridge.ask('rememberPlace', place);
      },
      saveSettings: ({ context }) => void bridge.ask('saveSettings', context.settings),
      markCard({ event }) {
        assertEvent(event, 'answered');
        void markCard(ports, event);
      },
      doTask({ self, context }, task) {
        const host = { ...ports, report: self.send };
        doTask(host, task, context).catch((error: unknown) => {
          notify(host, { text: `That could not be done. ${String(error)}` });
        });
      },
    },
  });
}
