import { assign, forwardTo, not, raise, sendTo } from 'xstate';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import type { Library } from '../bridge';
import { NO_SCORES } from '../records/scores';
import { EMPTY_SHELF } from '../records/shelf';
import { modeNames } from '../modes/names';
import { DEFAULT_SETTINGS } from '../settings';
import { app, conditionsOf, present } from './app.setup';
import type { Chore, ScreenName } from './app.types';
import { failureToRead } from './files';
import { unrecalled } from './recalling';

const OPEN = { target: '#opening', actions: 'noteSource' } as const;
const TO_WORKSHOP = { target: '.workshop', actions: 'noteDraftSource' } as const;
const ASK_FIRST = {
  guard: 'exposesGame',
  target: '.assist',
  actions: ['noteExposure', 'changeConditions'],
} as const;
const NOTE_DIALOG = ['noteDialog', 'changeConditions'] as const;
/** A failure is not told: the games are tried again at the next visit. */
const RECALL = {
  src: 'recall',
  input: ({ context }: { context: Library }) => unrecalled(context),
  onError: {},
} as const;
/** For work that a click on the screen, which is still in view, must not break off. */
const STAY = {
  hall: {},
  library: {},
  deleted: {},
  scores: {},
  today: {},
  chronicle: {},
  practice: {},
  play: {},
  study: {},
} as const;
const SHOWN_AT_ONCE = [
  'settings',
  'keys',
  'about',
  'help',
  'chooseMode',
  'problems',
  'rename',
  'remove',
  'unsaved',
  'report',
  'firstHint',
] as const;

function chore<const Params extends Chore>(params: Params) {
  return { type: 'doChore', params } as const;
}

function enter(screen: ScreenName) {
  return [{ type: 'show', params: screen }, 'savePlace', 'notePlace'] as const;
}

/** Each game has a state of its own, in which a session steps that game's chart. */
const oneGame = app.createStateConfig({
  invoke: {
    id: 'session',
    src: 'session',
    input: ({ context, self }) => ({
      game: present(context.game),
      conditions: conditionsOf(context),
      listener: self,
    }),
  },
});

const drill = app.createStateConfig({
  invoke: { id: 'drill', src: 'drill', input: ({ context }) => context.puzzles },
});

const screen = app.createStateConfig({
  initial: 'starting',
  on: {
    hall: '.hall',
    library: '.library',
    deleted: '.deleted',
    scores: '.scores',
    today: '.today',
    chronicle: '.chronicle',
    practice: '.practice',
    workshop: TO_WORKSHOP,
    editInWorkshop: TO_WORKSHOP,
    merge: '.merging',
    play: { guard: not('exposesGame'), ...OPEN },
    study: { guard: not('exposesGame'), ...OPEN },
  },
  states: {
    starting: {
      invoke: {
        src: 'launch',
        onDone: { target: 'started', actions: assign(({ event }) => event.output) },
      },
    },
    started: {
      always: [
        { guard: 'hasPlace', target: 'opening', actions: 'returnToPlace' },
        { guard: 'hasDraft', target: 'workshop', actions: 'returnToDraft' },
        'hall',
      ],
    },
    hall: { entry: enter('hall'), invoke: RECALL, on: { enterDoor: OPEN } },
    today: { entry: enter('today') },
    chronicle: {
      invoke: RECALL,
      initial: 'loading',
      states: {
        loading: { invoke: { src: 'loadAllModes', onDone: 'reading' } },
        reading: { entry: enter('chronicle') },
      },
    },
    library: { entry: enter('library') },
    deleted: { entry: enter('deleted') },
    scores: {
      entry: enter('scores'),
      invoke: {
        src: 'loadAccuracies',
        onDone: { actions: assign({ accuracies: ({ event }) => event.output }) },
      },
    },
    practice: {
      entry: enter('practice'),
      initial: 'dealing',
      states: {
        dealing: {
          invoke: {
            src: 'dealCards',
            onDone: {
              target: 'drilling',
              actions: assign({ puzzles: ({ event }) => event.output }),
            },
          },
        },
        drilling: { ...drill, on: { answered: { actions: 'markCard' } } },
      },
    },

    workshop: {
      entry: enter('workshop'),
      initial: 'loading',
      states: {
        loading: {
          invoke: {
            src: 'loadWorkshop',
            input: ({ self }) => ({ report: self.send }),
            onDone: {
              target: 'open',
              actions: { type: 'startWorkshop', params: ({ event }) => event.output },
            },
          },
        },
        open: {
          exit: ['stopWorkshop', assign({ workshop: undefined })],
          on: {
            undo: { guard: 'isUncovered', actions: 'passToWorkshop' },
            redo: { guard: 'isUncovered', actions: 'passToWorkshop' },
          },
        },
      },
    },

    // No game is open meanwhile, as its next move would write over what is merged into it.
    merging: {
      on: STAY,
      entry: enter('library'),
      exit: 'endWork',
      invoke: {
        src: 'mergeIncoming',
        input: ({ event, self }) => ({
          incoming: present(event.type === 'merge' ? event.incoming : undefined),
          report: self.send,
        }),
        onDone: {
          target: 'library',
          actions: { type: 'follow', params: ({ event }) => event.output },
        },
      },
    },

    opening: {
      id: 'opening',
      exit: 'endWork',
      on: STAY,
      invoke: {
        src: 'openGame',
        input: ({ context, self }) => ({
          source: present(context.opening).source,
          library: context,
          report: self.send,
        }),
        onDone: {
          target: 'opened',
          actions: { type: 'takeGame', params: ({ event }) => event.output },
        },
      },
    },
    opened: {
      always: [
        { guard: { type: 'isShown', params: 'playing' }, target: 'playing' },
        { guard: { type: 'isShown', params: 'study' }, target: 'study' },
        { guard: { type: 'isShown', params: 'library' }, target: 'library' },
        { guard: { type: 'isShown', params: 'scores' }, target: 'scores' },
        { guard: { type: 'isShown', params: 'today' }, target: 'today' },
        'hall',
      ],
    },

    playing: {
      entry: [...enter('playing'), 'tellHappened'],
      exit: 'listGame',
      on: {
        undo: { guard: 'isUncovered', actions: forwardTo('session') },
        redo: { guard: 'isUncovered', actions: forwardTo('session') },
        coach: [
          { guard: not('isUncovered') },
          { guard: 'isGameOver', actions: 'studyGame' },
          { guard: 'needsWordOnHints', actions: { type: 'askFor', params: 'firstHint' } },
          { actions: ['toggleCoach', 'informSession'] },
        ],
        exportGame: { actions: 'exportGame' },
        conditionsChanged: { actions: 'informSession' },
        moved: { actions: ['noteGame', 'saveGame', 'tellHappened'] },
        undone: { actions: ['noteGame', 'saveGame'] },
        hinted: { actions: ['noteGame', 'saveGame'] },
      },
      initial: 'choosing',
      states: {
        choosing: {
          always: modeNames.map(({ id }) => ({
            guard: { type: 'isGameOf' as const, params: id },
            target: id,
          })),
        },
        ...Object.fromEntries(modeNames.map(({ id }) => [id, oneGame])),
      },
    },
    study: {
      type: 'parallel',
      entry: [...enter('study'), assign({ review: undefined })],
      on: { conditionsChanged: { actions: 'informSession' }, moved: { actions: 'tellHappened' } },
      invoke: {
        id: 'session',
        src: 'session',
        input: ({ context, self }) => ({
          game: present(context.game),
          conditions: conditionsOf(context),
          listener: self,
          isReplay: true,
        }),
      },
      states: {
        review: {
          initial: 'reviewing',
          states: {
            reviewing: {
              invoke: { src: 'review', input: ({ context }) => present(context.game) },
              on: {
                progress: { actions: 'noteReview' },
                reviewed: { actions: 'noteReview', target: 'done' },
                failed: { actions: 'noteReview', target: 'done' },
              },
            },
            done: {},
          },
        },
        pursuit: {
          initial: 'browsing',
          states: {
            browsing: {
              on: {
                find: {
                  guard: 'hasMistakes',
                  target: 'finding',
                  actions: ['choosePuzzles', sendTo('session', { type: 'takeOver' })],
                },
              },
            },
            finding: { ...drill, on: { browse: 'browsing' } },
          },
        },
      },
    },
  },
});

const dialog = app.createStateConfig({
  initial: 'none',
  on: {
    play: [ASK_FIRST, '.none'],
    study: [ASK_FIRST, '.none'],
    chore: ASK_FIRST,
    showDialog: [
      { guard: { type: 'isDialog', params: 'newGame' }, target: '.loadingMode' },
      ...SHOWN_AT_ONCE.map((kind) => ({
        guard: { type: 'isDialog' as const, params: kind },
        target: `.${kind}`,
        actions: NOTE_DIALOG,
      })),
    ],
    workshop: '.none',
    editInWorkshop: '.none',
    openEdition: '.readingFiles',
    files: { guard: 'holdsFiles', target: '.readingFiles' },
    ...Object.fromEntries(
      [
        'closeDialog',
        'leave',
        'hall',
        'library',
        'deleted',
        'scores',
        'today',
        'chronicle',
        'practice',
        'merge',
      ].map((type) => [type, '.none']),
    ),
  },
  states: {
    none: {
      id: 'noDialog',
      entry: NOTE_DIALOG,
      on: {
        leave: [
          { guard: 'isFinding', actions: raise({ type: 'browse' }) },
          { actions: raise({ type: 'hall' }) },
        ],
        press: { actions: 'passToScreen' },
      },
    },
    // While either of these two works, the dialog before it stays in view.
    loadingMode: {
      invoke: {
        src: 'loadMode',
        input: ({ context, event, self }) => ({
          dialog: present(event.type === 'showDialog' ? event.dialog : undefined),
          library: context,
          report: self.send,
        }),
        onDone: {
          target: 'newGame',
          actions: [assign({ dialog: ({ event }) => event.output }), 'changeConditions'],
        },
      },
    },
    readingFiles: {
      exit: 'endWork',
      invoke: {
        src: 'readFiles',
        input: ({ event, self }) => ({ event, report: self.send }),
        onDone: { actions: { type: 'followFiles', params: ({ event }) => event.output } },
        onError: {
          actions: { type: 'followFiles', params: ({ event }) => failureToRead(event.error) },
        },
      },
    },
    settings: {},
    keys: {},
    about: {},
    help: {},
    chooseMode: {},
    newGame: {},
    problems: {},
    rename: {},
    remove: { on: { confirm: { target: 'none', actions: 'removeGames' } } },
    unsaved: {
      on: {
        confirm: { actions: chore({ type: 'closeAnyway' }) },
        saving: { guard: not('isFailure'), target: 'none', actions: chore({ type: 'close' }) },
      },
    },
    report: {},
    assist: {
      initial: 'asking',
      states: {
        asking: {
          on: {
            confirm: [
              { guard: 'isExposedInPlay', target: 'marking', actions: 'markInSession' },
              { target: 'marking', actions: 'markInLibrary' },
            ],
          },
        },
        marking: {
          always: { guard: 'isMarkedAssisted', target: '#noDialog', actions: 'resumeEvent' },
        },
      },
    },
    firstHint: {
      on: {
        confirm: {
          target: 'none',
          actions: [
            raise({ type: 'changeSettings', change: { knowsAssisted: true } }),
            raise({ type: 'coach' }),
          ],
        },
      },
    },
  },
});

const storage = app.createStateConfig({
  initial: 'saving',
  on: {
    saving: [
      { guard: 'isFailure', target: '.failing', actions: 'noteFailure' },
      { target: '.saving', actions: 'noteFailure' },
    ],
  },
  states: { saving: {}, failing: {} },
});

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

/** The whole app. It runs on the ports that `appWith` provides. */
export const appMachine = app.createMachine({
  id: 'emberhall',
  type: 'parallel',
  context: {
    ...{ version: '', settings: DEFAULT_SETTINGS, place: null },
    ...{ games: [], deleted: [], removed: [], scores: NO_SCORES, shelf: EMPTY_SHELF },
    ...{ isAway: false, today: '', notices: [], held: [], puzzles: [] },
  },
  invoke: { src: 'listenToMain' },
  on: {
    newGame: { actions: 'askForNewGame' },
    settings: { actions: { type: 'askFor', params: 'settings' } },
    help: { actions: { type: 'askFor', params: 'help' } },
    about: { actions: { type: 'askFor', params: 'about' } },
    openFiles: { actions: chore({ type: 'chooseFiles', kind: 'files' }) },
    openFolder: { actions: chore({ type: 'chooseFiles', kind: 'folder' }) },
    backUp: { actions: chore({ type: 'backUp' }) },
    chore: { actions: { type: 'doChore', params: ({ event }) => event.chore } },
    libraryChanged: { actions: assign(({ event }) => event.library) },
    working: { actions: assign({ work: ({ event }) => event.work }) },
    listed: { actions: 'list' },
    unlisted: { actions: 'unlist' },
    notice: { actions: 'postNotice' },
    dismiss: { actions: 'dismissNotice' },
    changeSettings: { actions: ['changeSettings', 'saveSettings', 'changeConditions'] },
    attention: { actions: ['noteAttention', 'readDate', 'changeConditions'] },
    closing: { actions: chore({ type: 'close' }) },
  },
  states: { screen, dialog, storage, input, date },
});

export type App = ActorRefFrom<typeof appMachine>;
export type AppSnapshot = SnapshotFrom<typeof appMachine>;
