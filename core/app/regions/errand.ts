import { and, not, raise } from 'xstate';
import { present } from '../../present';
import { app, failure, libraryOf } from '../app.setup';
import { failureToRead } from '../errands/files';

const OPEN = { guard: and([not('isCommitted'), not('spoilsGame')]), target: '.opening' } as const;

/** Work that leads to another screen or dialog. Until it is done, the last one stays in view. */
export const errand = app.createStateConfig({
  initial: 'none',
  on: {
    resume: '.opening',
    enterDoor: [
      { guard: and(['isInHall', 'hasWaitingGame', not('isCommitted')]), target: '.opening' },
      { guard: and(['isInHall', not('isCommitted')]), target: '.readyingRoom' },
    ],
    room: { guard: not('isCommitted'), target: '.readyingRoom' },
    play: OPEN,
    study: OPEN,
    showDialog: { guard: and([not('isCommitted'), 'asksForForm']), target: '.readyingForm' },
    openEdition: { guard: not('isCommitted'), target: '.readingFiles' },
    files: { guard: 'holdsFiles', target: '.readingFiles' },
  },
  states: {
    none: { entry: 'changeConditions' },
    opening: {
      tags: ['busy', 'committed', 'covering'],
      entry: ['noteOpening', 'changeConditions'],
      exit: 'endWork',
      invoke: {
        src: 'openGame',
        input: ({ context, self }) => ({
          source: present(context.opening).source,
          library: libraryOf(context),
          report: self.send,
        }),
        onDone: {
          target: 'none',
          actions: { type: 'followOpening', params: ({ event }) => event.output },
        },
        onError: {
          target: 'none',
          actions: [raise({ type: 'notOpened' }), failure('That game could not be opened.')],
        },
      },
    },
    readyingRoom: {
      tags: 'busy',
      on: { screenChanged: 'none' },
      invoke: {
        src: 'readyRoom',
        input: ({ context, event, self }) => ({
          modeId: present('modeId' in event ? event.modeId : undefined),
          library: context,
          report: self.send,
        }),
        onDone: {
          target: 'none',
          actions: { type: 'showRoom', params: ({ event }) => event.output },
        },
        onError: { target: 'none', actions: failure('That game could not be loaded.') },
      },
    },
    readyingForm: {
      tags: 'busy',
      on: { screenChanged: 'none', closeDialog: 'none' },
      invoke: {
        src: 'readyForm',
        input: ({ context, event, self }) => ({
          dialog: present(event.type === 'showDialog' ? event.dialog : undefined),
          library: context,
          report: self.send,
        }),
        onDone: {
          target: 'none',
          actions: { type: 'showForm', params: ({ event }) => event.output },
        },
        onError: { target: 'none', actions: failure('That game could not be loaded.') },
      },
    },
    readingFiles: {
      tags: 'busy',
      exit: 'endWork',
      on: { screenChanged: 'none', closeDialog: 'none' },
      invoke: {
        src: 'readFiles',
        input: ({ event, self }) => ({ event, report: self.send }),
        onDone: {
          target: 'none',
          actions: { type: 'followFiles', params: ({ event }) => event.output },
        },
        onError: {
          target: 'none',
          actions: { type: 'followFiles', params: ({ event }) => failureToRead(event.error) },
        },
      },
    },
  },
});
