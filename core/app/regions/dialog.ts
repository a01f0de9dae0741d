import { assign, not, raise } from 'xstate';
import { app } from '../app.setup';

const ASK_FIRST = { guard: 'spoilsGame', target: '.open.assist', actions: 'noteSpoiler' } as const;

const asked = {
  settings: {},
  keys: {},
  about: {},
  help: {},
  chooseMode: {},
  problems: {},
  rename: {},
  report: {},
  remove: app.createStateConfig({
    on: { confirm: { target: '#noDialog', actions: 'removeGames' } },
  }),
  firstHint: app.createStateConfig({
    on: {
      confirm: {
        target: '#noDialog',
        actions: [
          raise({ type: 'changeSettings', change: { knowsAssisted: true } }),
          raise({ type: 'coach' }),
        ],
      },
    },
  }),
};

export const dialog = app.createStateConfig({
  initial: 'none',
  on: {
    play: [ASK_FIRST, '.none'],
    study: [ASK_FIRST, '.none'],
    room: '.none',
    task: ASK_FIRST,
    showDialog: (Object.keys(asked) as (keyof typeof asked)[]).map((kind) => ({
      guard: { type: 'isDialog' as const, params: kind },
      target: `.open.${kind}`,
      actions: 'noteSubject' as const,
    })),
    showForm: { target: '.open.opened', actions: 'noteSubject' },
  },
  states: {
    none: {
      id: 'noDialog',
      entry: [assign({ subject: undefined }), 'changeConditions'],
      on: {
        leave: [
          { guard: 'isCovered' },
          { guard: 'isFinding', actions: raise({ type: 'browse' }) },
          { actions: raise({ type: 'hall' }) },
        ],
        press: { guard: not('isCovered'), actions: 'passToScreen' },
      },
    },
    open: {
      tags: 'covering',
      entry: 'changeConditions',
      on: { closeDialog: 'none', leave: 'none', screenChanged: 'none', closing: 'none' },
      initial: 'settings',
      states: {
        ...asked,
        opened: {
          entry: 'startImporter',
          exit: ['stopImporter', assign({ importer: undefined })],
        },
        assist: {
          initial: 'asking',
          states: {
            asking: {
              on: {
                confirm: [
                  { guard: 'isSpoiltInPlay', target: 'marking', actions: 'markInSession' },
                  { target: 'marking', actions: 'markInLibrary' },
                ],
              },
            },
            marking: {
              always: { guard: 'isMarkedAssisted', target: '#noDialog', actions: 'resumeEvent' },
            },
          },
        },
      },
    },
  },
});
