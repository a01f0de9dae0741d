import {
  assertEvent,
  assign,
  emit,
  forwardTo,
  fromCallback,
  fromPromise,
  or,
  raise,
  sendTo,
  setup,
  stateIn,
  stopChild,
  type EventObject,
} from 'xstate';
import type { Launch, Library } from '../bridge';
import type { Game } from '../game/game';
import type { Accuracies } from '../game/review/accuracies';
import type { Summary } from '../game/save';
import { isFinished } from '../game/situation';
import { timeFactorOf } from '../settings';
import type {
  AppContext,
  AppEvent,
  AppNews,
  Chore,
  Dialog,
  Exposure,
  FilesRead,
  GameSource,
  Incoming,
  Report,
  ScreenName,
} from './app.types';
import { exposureOf, resumed, unassistedGames } from './assistance';
import { drillMachine, type Puzzle } from './drill.machine';
import { withLeftGame, withSummary } from './listing';
import { withNotice } from './notices';
import { effect, unprovided } from './ports';
import { sessionMachine } from './session.machine';
import type { Conditions } from './session.types';
import { puzzlesOf } from './study';
import type { WorkshopChart } from './workshop';

/** The input of work that has more to tell than its result. */
export interface Reporting {
  readonly report: (report: Report) => void;
}

export type Opening = Reporting & { source: GameSource; library: Library };
export type Merging = Reporting & { incoming: Incoming };
export type Reading = Reporting & { event: AppEvent };
export type Readying = Reporting & { dialog: Dialog; library: Library };

export function conditionsOf(context: AppContext): Conditions {
  const { dialog, isAway, settings, game, coachedGameId, shown } = context;
  const isCoached = shown === 'playing' && coachedGameId === game?.id;
  return { isCovered: dialog !== undefined, isAway, isCoached, timeFactor: timeFactorOf(settings) };
}

export function placeOf({ shown, game }: AppContext): string | null {
  return shown === 'playing' && game ? game.id : null;
}

/** For a state that can only be entered with this value in the context. */
export function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('The app is in a state that it has no data for.');
  return value;
}

function showing(dialog: Dialog): AppEvent {
  return { type: 'showDialog', dialog };
}

function exposureIn({ dialog }: AppContext): Exposure {
  return present(dialog?.kind === 'assist' ? dialog : undefined);
}

export const app = setup({
  types: {
    context: {} as AppContext,
    events: {} as AppEvent,
    emitted: {} as AppNews,
    children: {} as { session: 'session'; drill: 'drill' },
  },
  actors: {
    session: sessionMachine,
    drill: drillMachine,
    dealCards: fromPromise<Puzzle[]>(unprovided),
    loadAccuracies: fromPromise<Accuracies>(unprovided),
    loadAllModes: fromPromise(unprovided),
    recall: fromPromise<unknown, Summary[]>(unprovided),
    launch: fromPromise<Launch>(unprovided),
    listenToMain: fromCallback(unprovided),
    openGame: fromPromise<Game | undefined, Opening>(unprovided),
    /** Gives the dialog back once its mode has loaded. */
    loadMode: fromPromise<Dialog, Readying>(unprovided),
    readFiles: fromPromise<FilesRead, Reading>(unprovided),
    mergeIncoming: fromPromise<AppEvent, Merging>(unprovided),
    loadWorkshop: fromPromise<WorkshopChart, Reporting>(unprovided),
    review: fromCallback<EventObject, Game>(unprovided),
  },
  // A task of its own for each held input, so that it meets the screen that the last one led to.
  delays: { nextTask: 0, minute: 60_000 },
  guards: {
    isUncovered: stateIn({ dialog: 'none' }),
    isBusy: or([
      stateIn({ screen: 'starting' }),
      stateIn({ screen: 'opening' }),
      stateIn({ screen: 'merging' }),
      stateIn({ screen: { practice: 'dealing' } }),
      stateIn({ screen: { workshop: 'loading' } }),
      stateIn({ screen: { chronicle: 'loading' } }),
      stateIn({ dialog: 'loadingMode' }),
      stateIn({ dialog: 'readingFiles' }),
    ]),
    hasPlace: ({ context }) => context.place !== null,
    hasDraft: ({ context }) => context.draft !== undefined,
    isFinding: stateIn({ screen: { study: { pursuit: 'finding' } } }),
    hasMistakes: ({ context: { review } }) =>
      review?.type === 'reviewed' && review.review.mistakes.length > 0,
    isShown: ({ context }, screen: ScreenName) => context.shown === screen,
    isGameOf: ({ context }, modeId: string) => context.game?.mode.id === modeId,
    isGameOver: ({ context }) => isFinished(present(context.game)),
    needsWordOnHints: ({ context: { game, settings } }) =>
      !settings.knowsAssisted && !game?.assisted,
    isDialog: ({ event }, kind: Dialog['kind']) =>
      event.type === 'showDialog' && event.dialog.kind === kind,
    exposesGame: ({ context, event }) => exposureOf(context, event) !== undefined,
    isExposedInPlay: ({ context }) => exposureIn(context).summary.id === placeOf(context),
    isMarkedAssisted: ({ context }) =>
      unassistedGames(context).every(({ id }) => id !== exposureIn(context).summary.id),
    holdsFiles: ({ event }) =>
      event.type === 'files' &&
      Object.values(event.opened).some((list: unknown[]) => list.length > 0),
    isFailure: ({ event }) => event.type === 'saving' && event.failure !== null,
    holdsNothing: ({ context }) => context.held.length === 0,
  },
  actions: {
    saveGame: effect<undefined>(),
    savePlace: effect<undefined>(),
    saveSettings: effect<undefined>(),
    readDate: effect<undefined>(),
    markCard: effect<undefined>(),
    doChore: effect<Chore>(),

    show: assign(({ context }, shown: ScreenName) => ({
      shown,
      game: shown === 'playing' || shown === 'study' ? context.game : undefined,
      notices: context.notices.filter(({ passing }) => !passing),
      opening: undefined,
    })),
    notePlace: assign({ place: ({ context }) => placeOf(context) }),
    returnToPlace: assign(({ context }) => ({
      opening: { source: { from: 'library', id: context.place ?? '' }, into: 'playing' } as const,
    })),
    returnToDraft: assign(({ context }) => ({
      draftSource: { from: 'drafts', id: present(context.draft) } as const,
    })),
    noteDraftSource: assign(({ event }) => ({
      draftSource: event.type === 'editInWorkshop' ? event.draft : undefined,
    })),
    startWorkshop: assign(({ context, spawn }, chart: WorkshopChart) => ({
      workshop: spawn(chart, { input: { source: context.draftSource } }),
    })),
    passToWorkshop: forwardTo(({ context }) => present(context.workshop)),
    stopWorkshop: stopChild(({ context }) => present(context.workshop)),
    noteSource: assign(({ event }) => {
      assertEvent(event, ['enterDoor', 'play', 'study']);
      const source: GameSource =
        event.type === 'enterDoor' ? { from: 'door', modeId: event.modeId } : event.source;
      return { opening: { source, into: event.type === 'study' ? 'study' : 'playing' } as const };
    }),
    takeGame: assign(({ context }, game: Game | undefined) =>
      game ? { game, shown: context.opening?.into } : {},
    ),
    noteGame: assign(({ event }) => {
      assertEvent(event, ['moved', 'undone', 'hinted']);
      return { game: event.game };
    }),
    exportGame: raise(({ context }) => ({
      type: 'chore' as const,
      chore: { type: 'export' as const, game: present(context.game) },
    })),
    listGame: assign(({ context }) => ({
      games: withLeftGame(context.games, present(context.game)),
    })),
    list: assign(({ context, event }) => {
      assertEvent(event, 'listed');
      return { games: withSummary(context.games, event.summary) };
    }),
    unlist: assign(({ context, event }) => {
      assertEvent(event, 'unlisted');
      return { games: context.games.filter(({ id }) => id !== event.id) };
    }),
    tellHappened: emit(({ context, event }) => ({
      type: 'happened' as const,
      game: event.type === 'moved' ? event.game : present(context.game),
    })),

    studyGame: raise(({ context }): AppEvent => ({
      type: 'study',
      source: { from: 'memory', game: present(context.game) },
    })),
    choosePuzzles: assign(({ context: { game, review } }) => ({
      puzzles: review?.type === 'reviewed' ? puzzlesOf(present(game), review.review) : [],
    })),
    toggleCoach: assign(({ context: { coachedGameId, game } }) => ({
      coachedGameId: coachedGameId === game?.id ? undefined : game?.id,
    })),
    changeSettings: assign(({ context, event }) => {
      assertEvent(event, 'changeSettings');
      return { settings: { ...context.settings, ...event.change } };
    }),
    noteAttention: assign(({ event }) => {
      assertEvent(event, 'attention');
      return { isAway: event.isAway };
    }),
    changeConditions: raise({ type: 'conditionsChanged' }),
    informSession: sendTo('session', ({ context }) => ({
      type: 'conditions',
      conditions: conditionsOf(context),
    })),

    askFor: raise((_, kind: 'settings' | 'help' | 'about' | 'firstHint') => showing({ kind })),
    askForNewGame: raise(({ context: { game } }) =>
      showing(game ? { kind: 'newGame', modeId: game.mode.id } : { kind: 'chooseMode' }),
    ),
    noteDialog: assign(({ event }) => ({
      dialog: event.type === 'showDialog' ? event.dialog : undefined,
    })),
    noteExposure: assign(({ context, event }) => ({
      dialog: { kind: 'assist' as const, ...present(exposureOf(context, event)) },
    })),
    markInSession: sendTo('session', { type: 'markAssisted' }),
    markInLibrary: raise(({ context }) => ({
      type: 'chore' as const,
      chore: { type: 'markAssisted' as const, id: exposureIn(context).summary.id },
    })),
    resumeEvent: raise(({ context }) => resumed(exposureIn(context))),
    noteReview: assign(({ event }) => {
      assertEvent(event, ['progress', 'reviewed', 'failed']);
      return { review: event };
    }),
    followFiles: raise((_, read: FilesRead): AppEvent =>
      'dialog' in read ? showing(read.dialog) : { type: 'merge', incoming: read.incoming },
    ),
    follow: raise((_, event: AppEvent) => event),
    removeGames: raise(({ context: { dialog } }) => {
      const games = dialog?.kind === 'remove' ? dialog.games : [];
      return {
        type: 'chore' as const,
        chore: { type: 'remove' as const, ids: games.map(({ id }) => id) },
      };
    }),

    endWork: assign({ work: undefined }),
    noteFailure: assign(({ event }) => {
      assertEvent(event, 'saving');
      return { savingFailure: event.failure ?? undefined };
    }),
    postNotice: assign(({ context, event }) => {
      assertEvent(event, 'notice');
      return { notices: withNotice(context.notices, event.notice) };
    }),
    dismissNotice: assign(({ context, event }) => {
      assertEvent(event, 'dismiss');
      return { notices: context.notices.filter(({ id }) => id !== event.id) };
    }),

    passInput: raise(({ event }) => {
      assertEvent(event, 'input');
      return event.intent;
    }),
    holdInput: assign(({ context, event }) => {
      assertEvent(event, 'input');
      return { held: [...context.held, event.intent] };
    }),
    passHeldInput: raise(({ context }) => present(context.held[0])),
    dropHeldInput: assign({ held: ({ context }) => context.held.slice(1) }),
    passToScreen: emit(({ event }) => {
      assertEvent(event, 'press');
      return event;
    }),
  },
});
