import { and, assign, not, raise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import { present } from '../app/app.setup';
import type { Conditions } from '../app/session.types';
import { editor } from './editor.setup';
import { KINDS } from './kinds/kinds';

const CHANGE = ['readTime', 'changeDraft', 'saveDraft', 'noteSaved'] as const;

/** A clock would run while the author types, so a trial's timers are run out by hand. */
const UNTIMED: Conditions = {
  isCovered: false,
  isAway: false,
  isCoached: false,
  timeFactor: Infinity,
};

const UNSOUND = {
  type: 'notify',
  params: { text: 'Mend the problems first: as it stands, nobody could open it.', passing: true },
} as const;

const view = editor.createStateConfig({
  initial: 'reading',
  on: {
    showText: { target: '.text', actions: 'goToSelectedLine' },
    goToProblem: { target: '.text', actions: 'goToLine' },
  },
  states: {
    reading: {
      entry: 'readText',
      always: [{ guard: 'isReadable', target: 'forms' }, { target: 'waiting' }],
    },
    forms: {
      on: {
        edit: { actions: CHANGE },
        pick: { actions: CHANGE },
        textChanged: 'reading',
        goToProblem: { guard: 'isOnAField', actions: 'goToField' },
      },
    },
    /** The text is broken, so the forms have nothing to show or to change. */
    waiting: { on: { textChanged: 'reading' } },
    text: { on: { type: { actions: CHANGE }, showForms: 'reading' } },
  },
});

const check = editor.createStateConfig({
  initial: 'checking',
  invoke: { src: 'checker' },
  on: { textChanged: '.pausing' },
  states: {
    pausing: { after: { checkPause: 'checking' } },
    checking: {
      invoke: {
        src: 'inspect',
        input: ({ context }) => context.draft,
        onDone: {
          target: 'checked',
          actions: [
            assign(({ context, event: { output } }) => ({
              inspection: { ...output, text: context.draft.text },
              content: output.content ?? context.content,
            })),
            raise({ type: 'inspected' }),
          ],
        },
      },
    },
    checked: {},
  },
});

const RESTART = { target: 'running', reenter: true } as const;

const trial = editor.createStateConfig({
  initial: 'none',
  states: {
    none: {
      on: {
        inspected: { guard: 'isPlayable', target: 'running' },
        editStart: { actions: 'editStart' },
      },
    },
    running: {
      entry: 'layTrial',
      invoke: {
        id: 'session',
        src: 'session',
        input: ({ context, self }) => ({
          game: present(context.trial),
          conditions: UNTIMED,
          listener: self,
        }),
      },
      on: {
        moved: { actions: 'noteMove' },
        undone: { actions: 'noteMove' },
        inspected: { guard: 'isPlayable', ...RESTART },
        restartTrial: { ...RESTART, actions: 'forgetMoves' },
        editStart: { ...RESTART, actions: ['editStart', 'forgetMoves'] },
      },
    },
  },
});

const playtest = editor.createStateConfig({
  initial: 'unasked',
  on: { playtest: '.awaitingCheck', dismissPlaytest: '.unasked' },
  states: {
    unasked: { entry: assign({ verdict: undefined }) },
    awaitingCheck: {
      entry: 'noteProgress',
      always: [
        { guard: and(['isChecked', 'isPlayable']), target: 'playing' },
        { guard: 'isChecked', target: 'unasked', actions: UNSOUND },
      ],
    },
    playing: {
      invoke: {
        src: 'playtest',
        input: ({ context, self }) => ({ context, tell: self.send }),
        onDone: { target: 'told', actions: assign({ verdict: ({ event }) => event.output }) },
        onError: {
          target: 'unasked',
          actions: {
            type: 'notify',
            params: ({ event }) => ({ text: `The bots could not play. ${String(event.error)}` }),
          },
        },
      },
      on: { playtestProgress: { actions: 'noteProgress' } },
    },
    told: {},
  },
});

/** A press that comes before the check of the latest change waits for it. */
function onceChecked(action: 'share' | 'playForReal') {
  return editor.createStateConfig({
    always: [
      { guard: and(['isChecked', 'isSound']), target: 'idle', actions: action },
      { guard: and(['isChecked', not('isSound')]), target: 'idle', actions: UNSOUND },
    ],
  });
}

const release = editor.createStateConfig({
  initial: 'idle',
  states: {
    idle: { on: { share: 'sharing', playForReal: 'shelving' } },
    sharing: onceChecked('share'),
    shelving: onceChecked('playForReal'),
  },
});

const file = editor.createStateConfig({
  initial: 'inStep',
  invoke: { src: 'watchFile', input: ({ context }) => context.draft.id },
  on: {
    fileWritten: { target: '.inStep', actions: CHANGE },
    fileRead: [
      { guard: 'fileIsAsAgreed', target: '.inStep' },
      { guard: 'fileClashes', target: '.diverged', actions: 'noteRival' },
      { target: '.inStep', actions: CHANGE },
    ],
  },
  states: {
    inStep: { on: { saveToFile: { actions: 'saveToFile' } } },
    diverged: { on: { resolve: { target: 'inStep', actions: ['keepLoser', ...CHANGE] } } },
  },
});

/** One open draft. It runs on the ports that `workshopWith` provides. */
export const editorMachine = editor.createMachine({
  id: 'editor',
  type: 'parallel',
  context: ({ input: draft }) => ({
    draft,
    saved: draft,
    kind: KINDS[draft.kind],
    now: 0,
    selected: KINDS[draft.kind].firstPage,
    start: {},
    restarts: 0,
  }),
  on: {
    undo: { actions: CHANGE },
    redo: { actions: CHANGE },
    select: { actions: 'select' },
    focus: { actions: 'focus' },
    goTo: { actions: ['select', 'focus'] },
    notice: { actions: { type: 'notify', params: ({ event }) => event.notice } },
  },
  states: { view, check, trial, playtest, release, file },
});

export type Editor = ActorRefFrom<typeof editorMachine>;
export type EditorSnapshot = SnapshotFrom<typeof editorMachine>;
