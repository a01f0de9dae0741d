import { and, assign, not, raise, type ActorRefFrom, type SnapshotFrom } from 'xstate';
import type { Notice } from '../../app/app.types';
import type { Conditions } from '../../app/session/session.types';
import { present } from '../../present';
import type { Inspection } from '../jobs';
import { KINDS } from '../kinds/kinds';
import { editor } from './editor.setup';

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

function failure(text: string) {
  const params = ({ event }: { event: { error: unknown } }): Notice => ({
    text: `${text} ${String(event.error)}`,
  });
  return { type: 'notify', params } as const;
}

function failedCheck(error: unknown): Inspection {
  return {
    problems: [{ file: '', message: `The check failed. ${String(error)}` }],
    isSound: false,
  };
}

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
  invoke: { src: 'checker', onError: { actions: failure('The draft cannot be checked.') } },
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
        onError: {
          target: 'checked',
          actions: assign(({ context, event }) => ({
            inspection: { ...failedCheck(event.error), text: context.draft.text },
          })),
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
        onError: { target: 'none', actions: ['forgetMoves', failure('The trial stopped.')] },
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
        onError: { target: 'unasked', actions: failure('The bots could not play.') },
      },
      on: { playtestProgress: { actions: 'noteProgress' } },
    },
    told: {},
  },
});

/** A press that comes before the check of the latest change waits for it. */
function onceChecked(action: 'share' | 'publish' | 'playForReal') {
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
    idle: { on: { share: 'sharing', publish: 'publishing', playForReal: 'shelving' } },
    sharing: onceChecked('share'),
    publishing: onceChecked('publish'),
    shelving: onceChecked('playForReal'),
  },
});

const file = editor.createStateConfig({
  initial: 'inStep',
  invoke: {
    src: 'watchFile',
    input: ({ context }) => context.draft.id,
    onError: { actions: failure('Your own file cannot be watched.') },
  },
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

const versions = editor.createStateConfig({
  initial: 'listing',
  on: {
    keepCopy: { target: '.listing', actions: 'keepCopy' },
    goBack: { actions: 'goBack' },
    wentBack: { actions: CHANGE },
  },
  states: {
    listing: {
      invoke: {
        src: 'listVersions',
        input: ({ context }) => context.draft.id,
        onDone: { actions: assign({ versions: ({ event }) => event.output }) },
        onError: { actions: failure('Its versions cannot be listed.') },
      },
    },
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
    // What was typed last is undone first.
    undo: [{ guard: 'hasRefusedName', actions: 'forgetName' }, { actions: CHANGE }],
    refuseName: {
      actions: [
        assign({ refusedName: ({ event }) => event }),
        { type: 'notify', params: ({ event }) => ({ text: event.why, passing: true }) },
      ],
    },
    forgetName: { actions: 'forgetName' },
    redo: { actions: CHANGE },
    select: { actions: 'select' },
    focus: { actions: 'focus' },
    goTo: { actions: ['select', 'focus'] },
    notice: { actions: { type: 'notify', params: ({ event }) => event.notice } },
  },
  states: { view, check, trial, playtest, release, file, versions },
});

export type Editor = ActorRefFrom<typeof editorMachine>;
export type EditorSnapshot = SnapshotFrom<typeof editorMachine>;
