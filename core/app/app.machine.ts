import { assign, not, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { NO_SCORES } from '../records/scores';
import { EMPTY_SHELF } from '../records/shelf';
import { DEFAULT_SETTINGS } from '../settings';
import { app, failure } from './app.setup';
import type { Task } from './app.types';
import { dialog } from './regions/dialog';
import { errand } from './regions/errand';
import { screen } from './regions/screen';
import { window } from './regions/window';
import { hasTag } from './tags';

function task<const Params extends Task>(params: Params) {
  return { type: 'doTask', params } as const;
}

const input = app.createStateConfig({
  initial: 'holding',
  on: { input: { actions: 'holdInput' } },
  states: {
    passing: {
      always: { guard: 'isBusy', target: 'holding' },
      on: { input: { actions: 'passInput' } },
    },
    holding: { always: { guard: not('isBusy'), target: 'releasing' } },
    releasing: {
      always: [
        { guard: 'isBusy', target: 'holding' },
        { guard: 'holdsNothing', target: 'passing' },
      ],
      after: {
        nextTask: {
          actions: ['passHeldInput', 'dropHeldInput'],
          target: 'releasing',
          reenter: true,
        },
      },
    },
  },
});

const date = app.createStateConfig({
  initial: 'current',
  states: {
    current: { entry: 'readDate', after: { minute: { target: 'current', reenter: true } } },
  },
});

const chart = app.createMachine({
  id: 'emberhall',
  type: 'parallel',
  context: {
    version: '',
    settings: DEFAULT_SETTINGS,
    place: null,
    games: [],
    deleted: [],
    removed: [],
    scores: NO_SCORES,
    shelf: EMPTY_SHELF,
    isAway: false,
    today: '',
    notices: [],
    held: [],
    puzzles: [],
  },
  invoke: {
    src: 'listenToMain',
    onError: { actions: failure('The window has lost touch with your saves.') },
  },
  on: {
    newGame: { actions: 'askForNewGame' },
    settings: { actions: { type: 'askFor', params: 'settings' } },
    help: { actions: { type: 'askFor', params: 'help' } },
    about: { actions: { type: 'askFor', params: 'about' } },
    openFiles: { actions: task({ type: 'chooseFiles', kind: 'files' }) },
    openFolder: { actions: task({ type: 'chooseFiles', kind: 'folder' }) },
    restore: { actions: task({ type: 'chooseFiles', kind: 'files' }) },
    backUp: { actions: task({ type: 'backUp' }) },
    task: { actions: { type: 'doTask', params: ({ event }) => event.task } },
    libraryChanged: { actions: assign(({ event }) => event.library) },
    working: { actions: assign({ work: ({ event }) => event.work }) },
    listed: { actions: 'list' },
    unlisted: { actions: 'unlist' },
    notice: { actions: 'postNotice' },
    dismiss: { actions: 'dismissNotice' },
    changeSettings: { actions: ['changeSettings', 'saveSettings', 'changeConditions'] },
    attention: { actions: ['noteAttention', 'readDate', 'changeConditions'] },
    saving: { actions: 'noteFailure' },
  },
  states: { screen, errand, dialog, window, input, date },
});

/** The whole app. It runs on the ports that `appWith` provides. */
export const appMachine = chart.provide({
  guards: {
    isBusy: hasTag(chart, 'busy'),
    isCommitted: hasTag(chart, 'committed'),
    isCovered: hasTag(chart, 'covering'),
  },
});

export type App = ActorRefFrom<typeof appMachine>;
export type AppSnapshot = SnapshotFrom<typeof appMachine>;

export function isBehindDialog(snapshot: AppSnapshot): boolean {
  return snapshot.matches({ dialog: 'open' }) || snapshot.matches({ window: 'unsaved' });
}
