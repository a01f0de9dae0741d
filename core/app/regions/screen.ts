import { assign, forwardTo, not, sendTo } from 'xstate';
import type { Library } from '../../bridge';
import { unrecalled } from '../../migrations/if-old';
import { modeNames } from '../../modes/names';
import { present } from '../../present';
import { app, conditionsOf, failure } from '../app.setup';

const GO = { guard: not('isCommitted') } as const;
const TO_WORKSHOP = { ...GO, target: '.workshop', actions: 'noteDraftSource' } as const;
const INFORM_SESSION = [
  { guard: 'isCovered', actions: { type: 'informSession', params: true } },
  { actions: { type: 'informSession', params: false } },
] as const;

function arrive(isInGame: boolean) {
  const place = [
    { type: 'savePlace', params: isInGame },
    { type: 'notePlace', params: isInGame },
  ] as const;
  return [{ type: 'clearNotices', params: isInGame }, 'noteArrival', ...place] as const;
}

const WITHOUT_GAME = [...arrive(false), 'forgetGame'] as const;

const RECALL = {
  src: 'recall',
  input: ({ context: { games, deleted, scores } }: { context: Library }) =>
    unrecalled([...games, ...deleted], scores),
  onError: { actions: failure('The trophies of your older games could not be worked out.') },
} as const;

/** For a screen that cannot be shown, or a game that cannot go on. */
function retreat(text: string) {
  return { target: '#lastPage', actions: failure(text) } as const;
}

/** Each game has a state of its own, in which a session steps the chart of its ruleset. */
const oneGame = app.createStateConfig({
  invoke: {
    id: 'session',
    src: 'session',
    input: ({ context, self }) => ({
      game: present(context.game),
      conditions: conditionsOf(context),
      listener: self,
    }),
    onError: retreat('That game stopped, and is saved as it was before.'),
  },
});

const drill = app.createStateConfig({
  invoke: {
    id: 'drill',
    src: 'drill',
    input: ({ context }) => context.puzzles,
    onError: retreat('That puzzle could not be played.'),
  },
});

/** The screens that have nothing to load, and so are always there to go back to. */
const page = app.createStateConfig({
  initial: 'hall',
  states: {
    last: { id: 'lastPage', type: 'history', target: 'hall' },
    hall: { tags: 'played', entry: WITHOUT_GAME, invoke: RECALL },
    today: { tags: 'played', entry: WITHOUT_GAME, on: { openDay: { actions: 'noteDay' } } },
    puzzles: {
      tags: 'played',
      entry: WITHOUT_GAME,
      invoke: {
        src: 'dealCards',
        onDone: { actions: assign({ puzzles: ({ event }) => event.output }) },
        onError: { actions: failure('Your mistakes could not be read.') },
      },
    },
    room: { tags: 'played', entry: WITHOUT_GAME },
    library: {
      entry: WITHOUT_GAME,
      initial: 'kept',
      states: {
        kept: {},
        deleted: {},
        // No game is open meanwhile, as its next move would write over what is merged into it.
        merging: {
          tags: ['busy', 'committed'],
          exit: 'endWork',
          invoke: {
            src: 'mergeIncoming',
            input: ({ event, self }) => ({
              incoming: present(event.type === 'merge' ? event.incoming : undefined),
              report: self.send,
            }),
            onDone: [
              {
                guard: 'hasResult',
                target: 'kept',
                actions: { type: 'playFromLibrary', params: ({ event }) => event.output },
              },
              'kept',
            ],
            onError: { target: 'kept', actions: failure('Those files could not be merged.') },
          },
        },
      },
    },
  },
});

const playing = app.createStateConfig({
  tags: 'played',
  entry: [...arrive(true), 'tellHappened'],
  exit: 'listGame',
  on: {
    undo: { guard: not('isCovered'), actions: forwardTo('session') },
    redo: { guard: not('isCovered'), actions: forwardTo('session') },
    coach: [
      { guard: 'isCovered' },
      { guard: 'isGameOver', actions: 'studyGame' },
      { guard: 'needsWordOnHints', actions: { type: 'askFor', params: 'firstHint' } },
      { actions: ['toggleCoach', 'changeConditions'] },
    ],
    exportGame: { actions: 'exportGame' },
    conditionsChanged: INFORM_SESSION,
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
});

const study = app.createStateConfig({
  type: 'parallel',
  tags: 'played',
  entry: [...arrive(false), assign({ review: undefined })],
  on: { conditionsChanged: INFORM_SESSION, moved: { actions: 'tellHappened' } },
  invoke: {
    id: 'session',
    src: 'session',
    input: ({ context, self }) => ({
      game: present(context.game),
      conditions: conditionsOf(context),
      listener: self,
      isReplay: true,
    }),
    onError: retreat('That game could not be replayed.'),
  },
  states: {
    review: {
      initial: 'reviewing',
      states: {
        reviewing: {
          invoke: {
            src: 'review',
            input: ({ context }) => present(context.game),
            onError: retreat('That game could not be reviewed.'),
          },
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
});

export const screen = app.createStateConfig({
  initial: 'starting',
  on: {
    hall: { ...GO, target: '.page.hall' },
    library: { ...GO, target: '.page.library.kept' },
    deleted: { ...GO, target: '.page.library.deleted' },
    roomReady: { target: '.page.room', actions: 'noteRoom' },
    today: { ...GO, target: '.page.today', actions: 'openAtToday' },
    openDay: { ...GO, target: '.page.today', actions: 'noteDay' },
    chronicle: { ...GO, target: '.chronicle', actions: 'openAtTrophies' },
    scores: { ...GO, target: '.chronicle', actions: 'openAtScores' },
    turnPage: { ...GO, target: '.chronicle', actions: 'noteChapter' },
    practice: { ...GO, target: '.page.puzzles' },
    drillMistakes: { ...GO, target: '.mistakes' },
    workshop: TO_WORKSHOP,
    editInWorkshop: TO_WORKSHOP,
    merge: '.page.library.merging',
    opened: [
      { guard: 'isToBeStudied', target: '.study', actions: 'takeGame' },
      { target: '.playing', actions: 'takeGame' },
    ],
  },
  states: {
    starting: {
      tags: ['busy', 'committed'],
      invoke: {
        src: 'launch',
        onDone: { target: 'returning', actions: assign(({ event }) => event.output) },
        onError: {
          target: 'broken',
          actions: failure('Emberhall could not read its data folder.'),
        },
      },
    },
    // Nothing may be saved over data that was never read.
    broken: { tags: 'committed' },
    returning: {
      always: [
        { guard: 'hasPlace', target: 'resuming', actions: 'returnToPlace' },
        { guard: 'hasDraft', target: 'workshop', actions: 'returnToDraft' },
        'page',
      ],
    },
    resuming: { on: { notOpened: 'page' } },
    page,
    chronicle: {
      entry: WITHOUT_GAME,
      invoke: [
        RECALL,
        {
          src: 'loadAccuracies',
          onDone: { actions: assign({ accuracies: ({ event }) => event.output }) },
          onError: { actions: failure('Your accuracy could not be read.') },
        },
      ],
      initial: 'loading',
      states: {
        loading: {
          tags: 'busy',
          invoke: {
            src: 'loadAllModes',
            onDone: 'reading',
            onError: retreat('The chronicle could not be opened.'),
          },
        },
        reading: { on: { turnPage: { actions: 'noteChapter' } } },
      },
    },
    mistakes: {
      tags: 'played',
      entry: WITHOUT_GAME,
      initial: 'dealing',
      states: {
        dealing: {
          tags: 'busy',
          invoke: {
            src: 'dealCards',
            onDone: {
              target: 'drilling',
              actions: assign({ puzzles: ({ event }) => event.output }),
            },
            onError: retreat('Your mistakes could not be read.'),
          },
        },
        drilling: { ...drill, on: { answered: { actions: 'markCard' } } },
      },
    },
    workshop: {
      entry: WITHOUT_GAME,
      initial: 'loading',
      states: {
        loading: {
          tags: 'busy',
          invoke: {
            src: 'loadWorkshop',
            input: ({ self }) => ({ report: self.send }),
            onDone: {
              target: 'open',
              actions: { type: 'startWorkshop', params: ({ event }) => event.output },
            },
            onError: retreat('The workshop could not be opened.'),
          },
        },
        open: {
          exit: ['stopWorkshop', assign({ workshop: undefined })],
          on: {
            undo: { guard: not('isCovered'), actions: 'passToWorkshop' },
            redo: { guard: not('isCovered'), actions: 'passToWorkshop' },
          },
        },
      },
    },
    playing,
    study,
  },
});
