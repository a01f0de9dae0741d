import { assertEvent, assign, setup, type SnapshotFrom } from 'xstate';
import { autoplay, play, redo, undo, type Game } from './game/game';
import type { Move } from './game/mode';
import { toSummary } from './game/restore';
import type { Summary } from './game/save';
import { recordMerit, type Scoreboard } from './game/scores';
import { modes } from './modes/registry';
import type { Settings } from './settings';

export { waitingGame } from './game/waiting';

interface AppContext {
  readonly settings: Settings;
  readonly scores: Scoreboard;
  /** The library. The game in play joins it when it is left. */
  readonly games: readonly Summary[];
  /** The game in play, or the one being watched. */
  readonly game?: Game;
}

/** Times come with the events: the chart has no clock. */
type GameEvent =
  | { type: 'move' | 'autoplay'; move: Move; at: number }
  | { type: 'undo' | 'redo'; at: number }
  | { type: 'hinted' };

type AppEvent =
  | GameEvent
  | { type: 'play' | 'watch'; game: Game }
  | { type: 'showHall' | 'showLibrary' | 'showScores' }
  | { type: 'shelved'; summary: Summary }
  | { type: 'removed'; id: string }
  | { type: 'changeSettings'; change: Partial<Settings> };

/** The game after an event, or nothing if its mode's chart or its history does not allow it. */
function afterEvent(game: Game, event: GameEvent): Game | undefined {
  switch (event.type) {
    case 'move':
      return play(game, event.move, event.at);
    case 'autoplay':
      return autoplay(game, event.move, event.at);
    case 'undo':
      return undo(game, event.at);
    case 'redo':
      return redo(game, event.at);
    case 'hinted':
      return game.assisted ? undefined : { ...game, assisted: true };
  }
}

function shelve(games: readonly Summary[], summary: Summary): Summary[] {
  return [summary, ...games.filter(({ id }) => id !== summary.id)];
}

const app = setup({
  types: {
    context: {} as AppContext,
    input: {} as AppContext,
    events: {} as AppEvent,
    tags: {} as 'playing',
  },
  guards: {
    isGameOf: ({ event }, { mode }: { mode: string }) =>
      event.type === 'play' && event.game.mode.id === mode,
  },
  actions: {
    takeGame: assign(({ event }) => {
      assertEvent(event, ['play', 'watch']);
      return { game: event.game };
    }),
    runModeChart: assign(({ context, event }) => {
      assertEvent(event, ['move', 'autoplay', 'undo', 'redo', 'hinted']);
      const game = context.game && afterEvent(context.game, event);
      return game ? { game, scores: recordMerit(context.scores, toSummary(game)) } : {};
    }),
    shelveGame: assign(({ context: { game, games } }) => ({
      games: game ? shelve(games, toSummary(game)) : games,
    })),
    putGameAway: assign({ game: undefined }),
    shelveSummary: assign(({ context, event }) => {
      assertEvent(event, 'shelved');
      return { games: shelve(context.games, event.summary) };
    }),
    forgetGame: assign(({ context, event }) => {
      assertEvent(event, 'removed');
      return { games: context.games.filter(({ id }) => id !== event.id) };
    }),
    changeSettings: assign(({ context, event }) => {
      assertEvent(event, 'changeSettings');
      return { settings: { ...context.settings, ...event.change } };
    }),
  },
});

const playingMode = app.createStateConfig({
  tags: 'playing',
  entry: 'takeGame',
  exit: ['shelveGame', 'putGameAway'],
  on: {
    move: { actions: 'runModeChart' },
    autoplay: { actions: 'runModeChart' },
    undo: { actions: 'runModeChart' },
    redo: { actions: 'runModeChart' },
    hinted: { actions: 'runModeChart' },
  },
});

/** The whole app: the hall and its side rooms, and one state for each mode. */
export const appMachine = app.createMachine({
  id: 'emberhall',
  context: ({ input }) => input,
  initial: 'hall',
  on: {
    play: modes.map(({ id }) => ({
      guard: { type: 'isGameOf' as const, params: { mode: id } },
      target: `.${id}`,
    })),
    watch: '.replay',
    showHall: '.hall',
    showLibrary: '.library',
    showScores: '.scores',
    shelved: { actions: 'shelveSummary' },
    removed: { actions: 'forgetGame' },
    changeSettings: { actions: 'changeSettings' },
  },
  states: {
    hall: {},
    library: {},
    scores: {},
    replay: { entry: 'takeGame', exit: 'putGameAway' },
    ...Object.fromEntries(modes.map(({ id }) => [id, playingMode])),
  },
});

export type AppSnapshot = SnapshotFrom<typeof appMachine>;
