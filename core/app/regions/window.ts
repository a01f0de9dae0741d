import { assign, not } from 'xstate';
import { app, failure } from '../app.setup';

/** Main holds the window open until it is told that it may close. */
export const window = app.createStateConfig({
  initial: 'open',
  on: { closing: '.closing' },
  states: {
    open: { entry: 'changeConditions' },
    closing: {
      invoke: {
        src: 'closeIfSaved',
        onDone: [
          {
            guard: 'hasResult',
            target: 'unsaved',
            actions: assign({ savingFailure: ({ event }) => event.output ?? undefined }),
          },
          'closed',
        ],
        onError: { target: 'open', actions: failure('The window could not be closed.') },
      },
    },
    unsaved: {
      tags: 'covering',
      entry: 'changeConditions',
      on: {
        closeDialog: 'open',
        leave: 'open',
        showDialog: 'open',
        screenChanged: 'open',
        saving: { guard: not('isFailure'), target: 'closing', actions: 'noteFailure' },
      },
      initial: 'asking',
      states: {
        asking: { on: { closeAnyway: '#abandoning', backUpAndClose: 'backingUp' } },
        backingUp: {
          invoke: {
            src: 'backUp',
            input: ({ self }) => ({ report: self.send }),
            onDone: [{ guard: 'hasResult', target: '#abandoning' }, 'asking'],
            onError: { target: 'asking', actions: failure('The backup could not be written.') },
          },
        },
      },
    },
    abandoning: {
      id: 'abandoning',
      invoke: {
        src: 'closeAnyway',
        onDone: 'closed',
        onError: { target: 'open', actions: failure('The window could not be closed.') },
      },
    },
    closed: { tags: 'covering', entry: 'changeConditions' },
  },
});
