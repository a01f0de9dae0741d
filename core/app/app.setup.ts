import {
  assertEvent,
  assign,
  emit,
  forwardTo,
  fromCallback,
  fromPromise,
  raise,
  sendTo,
  setup,
  stateIn,
  stopChild,
  type EventObject,
} from 'xstate';
import type { Launch, Library } from '../bridge';
import type { Game } from '../game/game';
import type { Summary } from '../game/saves/save';
import { isFinished } from '../game/situation';
import { latestFirst, waitingGame } from '../game/waiting';
import { modeNames } from '../modes/names';
import { present } from '../present';
import { timeFactorOf } from '../settings';
import type { Accuracies } from '../study/accuracies';
import type {
  AppContext,
  AppEvent,
  AppNews,
  Dialog,
  FilesRead,
  GameSource,
  Incoming,
  Report,
  Spoiler,
  Task,
} from './app.types';
import { resumed, spoilerOf, unassistedGames } from './assistance';
import { puzzlesOf } from './errands/study';
import { withLeftGame, withSummary } from './listing';
import { withNotice } from './notices';
import { effect, unprovided } from './ports';
import { drillMachine, type Puzzle } from './session/drill.machine';
import { sessionMachine } from './session/session.machine';
import type { Conditions } from './session/session.types';
import type { AppTag } from './tags';
import type { WorkshopChart } from './workshop';

/** The input of work that has more to tell than its result. */
export interface Reporting {
  readonly report: (report: Report) => void;
}

export type Opening = Reporting & { source: GameSource; library: Library };
export type Merging = Reporting & { incoming: Incoming };
export type Reading = Reporting & { event: AppEvent };
export type Entering = Reporting & { modeId: string; library: Library };
export type Readying = Reporting & { dialog: Dialog; library: Library };

/** The game in play, as against one that is being studied. */
function gameInPlay({ game, place }: AppContext): Game | undefined {
  return game?.id === place ? game : undefined;
}

export function conditionsOf(context: AppContext, isCovered = false): Conditions {
  const { isAway, settings, coachedGameId } = context;
  const isCoached = coachedGameId !== undefined && coachedGameId === gameInPlay(context)?.id;
  return { isCovered, isAway, isCoached, timeFactor: timeFactorOf(settings) };
}

export function placeOf({ game }: AppContext, isInGame: boolean): string | null {
  return isInGame ? present(game).id : null;
}

/** The game in play is newer than its place in the list. */
export function libraryOf(context: AppContext): Library {
  const game = gameInPlay(context);
  return game ? { ...context, games: withLeftGame(context.games, game) } : context;
}

/** Tells the player that an actor has failed, and why. */
export function failure(text: string) {
  return { type: 'tellFailure', params: text } as const;
}

function sourceOf(
  event: Extract<AppEvent, { type: 'enterDoor' | 'resume' | 'play' | 'study' }>,
  { games }: Library,
): GameSource {
  if (event.type === 'enterDoor')
    return { from: 'library', id: waitingGame(games, event.modeId)?.id ?? '' };
  return event.type === 'resume' ? { from: 'library', id: event.id } : event.source;
}

function showing(dialog: Dialog): AppEvent {
  return { type: 'showDialog', dialog };
}

function spoilerIn({ subject }: AppContext): Spoiler {
  return present(subject?.kind === 'assist' ? subject : undefined);
}

export const app = setup({
  types: {
    context: {} as AppContext,
    events: {} as AppEvent,
    emitted: {} as AppNews,
    children: {} as { session: 'session'; drill: 'drill' },
    tags: {} as AppTag,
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
    readyForm: fromPromise<Dialog, Readying>(unprovided),
    /** Gives the mode's id back once it has loaded. */
    readyRoom: fromPromise<string, Entering>(unprovided),
    readFiles: fromPromise<FilesRead, Reading>(unprovided),
    /** Gives the game to play next, if only one came. */
    mergeIncoming: fromPromise<string | undefined, Merging>(unprovided),
    /** Gives the cause, if there are moves that cannot be saved. */
    closeIfSaved: fromPromise<string | null>(unprovided),
    closeAnyway: fromPromise(unprovided),
    backUp: fromPromise<boolean, Reporting>(unprovided),
    loadWorkshop: fromPromise<WorkshopChart, Reporting>(unprovided),
    review: fromCallback<EventObject, Game>(unprovided),
  },
  // A task of its own for each held input, so that it meets the screen that the last one led to.
  delays: { nextTask: 0, minute: 60_000 },
  guards: {
    // These three are filled in from the finished chart's tags.
    isBusy: unprovided,
    isCommitted: unprovided,
    isCovered: unprovided,
    hasPlace: ({ context }) => context.place !== null,
    hasDraft: ({ context }) => context.draft !== undefined,
    hasWaitingGame: ({ context, event }) =>
      event.type === 'enterDoor' && waitingGame(context.games, event.modeId) !== undefined,
    isInHall: stateIn({ screen: { page: 'hall' } }),
    isFinding: stateIn({ screen: { study: { pursuit: 'finding' } } }),
    hasMistakes: ({ context: { review } }) =>
      review?.type === 'reviewed' && review.review.mistakes.length > 0,
    isToBeStudied: ({ context }) => context.opening?.into === 'study',
    hasResult: ({ event }) => 'output' in event && Boolean(event.output),
    isGameOf: ({ context }, modeId: string) => context.game?.mode.id === modeId,
    isGameOver: ({ context }) => isFinished(present(context.game)),
    needsWordOnHints: ({ context: { game, settings } }) =>
      !settings.knowsAssisted && !game?.assisted,
    asksForForm: ({ event }) => event.type === 'showDialog' && event.dialog.kind === 'opened',
    isDialog: ({ event }, kind: Dialog['kind']) =>
      event.type === 'showDialog' && event.dialog.kind === kind,
    spoilsGame: ({ context, event }) => spoilerOf(context, event) !== undefined,
    isSpoiltInPlay: ({ context }) => spoilerIn(context).summary.id === gameInPlay(context)?.id,
    isMarkedAssisted: ({ context }) =>
      unassistedGames(context).every(({ id }) => id !== spoilerIn(context).summary.id),
    holdsFiles: ({ event }) =>
      event.type === 'files' &&
      Object.values(event.opened).some((list: unknown[]) => list.length > 0),
    isFailure: ({ event }) => event.type === 'saving' && event.failure !== null,
    holdsNothing: ({ context }) => context.held.length === 0,
  },
  actions: {
    saveGame: effect<undefined>(),
    savePlace: effect<boolean>(),
    saveSettings: effect<undefined>(),
    readDate: effect<undefined>(),
    markCard: effect<undefined>(),
    doTask: effect<Task>(),

    clearNotices: assign({
      notices: ({ context: { notices, game } }, isInGame: boolean) =>
        notices.filter(({ passing, gameId }) =>
          gameId ? isInGame && gameId === game?.id : !passing,
        ),
    }),
    forgetGame: assign({ game: undefined }),
    notePlace: assign({ place: ({ context }, isInGame: boolean) => placeOf(context, isInGame) }),
    noteArrival: raise({ type: 'screenChanged' }),
    returnToPlace: raise(({ context }): AppEvent => ({ type: 'resume', id: context.place ?? '' })),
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
    noteOpening: assign(({ context, event }) => {
      assertEvent(event, ['enterDoor', 'resume', 'play', 'study']);
      return {
        opening: {
          source: sourceOf(event, context),
          into: event.type === 'study' ? 'study' : 'playing',
          door: event.type === 'enterDoor' ? event.modeId : undefined,
        } as const,
      };
    }),
    followOpening: raise(({ context: { opening } }, game: Game | undefined): AppEvent => {
      if (game) return { type: 'opened', game };
      return opening?.door ? { type: 'room', modeId: opening.door } : { type: 'notOpened' };
    }),
    takeGame: assign(({ event }) => {
      assertEvent(event, 'opened');
      return { game: event.game, opening: undefined };
    }),
    noteGame: assign(({ event }) => {
      assertEvent(event, ['moved', 'undone', 'hinted']);
      return { game: event.game };
    }),
    exportGame: raise(({ context }) => ({
      type: 'task' as const,
      task: { type: 'export' as const, game: present(context.game) },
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
    informSession: sendTo('session', ({ context }, isCovered: boolean) => ({
      type: 'conditions',
      conditions: conditionsOf(context, isCovered),
    })),

    askFor: raise((_, kind: 'settings' | 'help' | 'about' | 'firstHint') => showing({ kind })),
    askForNewGame: raise(({ context: { game } }): AppEvent =>
      game ? { type: 'room', modeId: game.mode.id } : showing({ kind: 'chooseMode' }),
    ),
    showRoom: raise((_, modeId: string): AppEvent => ({ type: 'roomReady', modeId })),
    noteRoom: assign(({ context: { game }, event }) => {
      assertEvent(event, 'roomReady');
      const { modeId } = event;
      return { room: { modeId, last: game?.mode.id === modeId ? game.setup : undefined } };
    }),
    noteChapter: assign(({ event }) => {
      assertEvent(event, 'turnPage');
      return { chapter: event.chapter };
    }),
    noteDay: assign(({ event }) => {
      assertEvent(event, 'openDay');
      return { day: event.date };
    }),
    openAtToday: assign({ day: undefined }),
    openAtTrophies: assign({ chapter: undefined }),
    openAtScores: assign(({ context: { game, games } }) => ({
      chapter: game?.mode.id ?? games.toSorted(latestFirst)[0]?.mode ?? modeNames[0]?.id,
    })),
    showForm: raise((_, dialog: Dialog): AppEvent => ({ type: 'showForm', dialog })),
    noteSubject: assign(({ event }) => {
      assertEvent(event, ['showDialog', 'showForm']);
      return { subject: event.dialog };
    }),
    startImporter: assign(({ context: { subject }, spawn }) => {
      const chart = subject?.kind === 'opened' ? subject.importChart : undefined;
      return { importer: chart && spawn(chart) };
    }),
    stopImporter: stopChild(({ context }) => context.importer ?? 'none'),
    noteSpoiler: assign(({ context, event }) => ({
      subject: { kind: 'assist' as const, ...present(spoilerOf(context, event)) },
    })),
    markInSession: sendTo('session', { type: 'markAssisted' }),
    markInLibrary: raise(({ context }) => ({
      type: 'task' as const,
      task: { type: 'markAssisted' as const, id: spoilerIn(context).summary.id },
    })),
    resumeEvent: raise(({ context }) => resumed(spoilerIn(context))),
    noteReview: assign(({ event }) => {
      assertEvent(event, ['progress', 'reviewed', 'failed']);
      return { review: event };
    }),
    followFiles: raise((_, read: FilesRead): AppEvent =>
      'dialog' in read ? showing(read.dialog) : { type: 'merge', incoming: read.incoming },
    ),
    playFromLibrary: raise((_, id: string | undefined): AppEvent => ({
      type: 'play',
      source: { from: 'library', id: present(id) },
    })),
    removeGames: raise(({ context: { subject } }) => {
      const games = subject?.kind === 'remove' ? subject.games : [];
      return {
        type: 'task' as const,
        task: { type: 'remove' as const, ids: games.map(({ id }) => id) },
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
    tellFailure: assign(({ context, event }, text: string) => ({
      notices: withNotice(context.notices, {
        text: `${text} ${'error' in event ? String(event.error) : ''}`,
      }),
    })),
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
