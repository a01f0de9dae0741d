import { assertEvent, assign, forwardTo, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { effect, unprovided } from '../app/ports';
import type { DraftSource } from '../app/workshop';
import { present } from '../present';
import type { Draft, DraftSummary } from './draft';
import { editorMachine } from './editor/editor.machine';

type WorkshopEvent =
  | { readonly type: 'open'; readonly source: DraftSource }
  | { readonly type: 'browse' | 'undo' | 'redo' }
  | { readonly type: 'mark'; readonly id: string; readonly isDeleted: boolean }
  | { readonly type: 'erase'; readonly id: string };

interface WorkshopContext {
  readonly drafts?: readonly DraftSummary[];
  readonly source?: DraftSource;
  readonly draft?: Draft;
}

const TELL = {
  type: 'tellFailure',
  params: ({ event }: { event: { error: unknown } }) => event.error,
} as const;

const types: {
  context?: WorkshopContext;
  input?: Pick<WorkshopContext, 'source'>;
  events?: WorkshopEvent;
  children?: { editor: 'editor' };
} = {};

/** The list of drafts, and the one that is open. */
export const workshopMachine = setup({
  types,
  actors: {
    editor: editorMachine,
    listDrafts: fromPromise<readonly DraftSummary[]>(unprovided),
    eraseDraft: fromPromise<unknown, string>(unprovided),
    /** Gives nothing if the author cancels. */
    openDraft: fromPromise<Draft | undefined, DraftSource>(unprovided),
  },
  guards: {
    hasSource: ({ context }) => context.source !== undefined,
    hasDraft: ({ context }) => context.draft !== undefined,
  },
  actions: {
    tellFailure: effect<unknown>(),
    markDraft: effect<undefined>(),
    noteSource: assign(({ event }) => {
      assertEvent(event, 'open');
      return { source: event.source };
    }),
  },
}).createMachine({
  id: 'workshop',
  context: ({ input }) => input,
  initial: 'entering',
  on: { open: { target: '.opening', actions: 'noteSource' }, browse: '.browsing' },
  states: {
    entering: { always: [{ guard: 'hasSource', target: 'opening' }, { target: 'browsing' }] },
    browsing: {
      invoke: {
        src: 'listDrafts',
        onDone: { actions: assign({ drafts: ({ event }) => event.output }) },
        onError: { actions: TELL },
      },
      on: { mark: { target: 'browsing', reenter: true, actions: 'markDraft' }, erase: 'erasing' },
    },
    erasing: {
      invoke: {
        src: 'eraseDraft',
        input: ({ event }) => present(event.type === 'erase' ? event.id : undefined),
        onDone: 'browsing',
        onError: { target: 'browsing', actions: TELL },
      },
    },
    opening: {
      invoke: {
        src: 'openDraft',
        input: ({ context }) => present(context.source),
        onDone: { target: 'opened', actions: assign({ draft: ({ event }) => event.output }) },
        onError: { target: 'browsing', actions: TELL },
      },
      on: { open: {} },
    },
    opened: { always: [{ guard: 'hasDraft', target: 'editing' }, { target: 'browsing' }] },
    editing: {
      entry: assign({ drafts: undefined }),
      invoke: {
        id: 'editor',
        src: 'editor',
        input: ({ context }) => present(context.draft),
        onError: { target: 'browsing', actions: TELL },
      },
      on: { undo: { actions: forwardTo('editor') }, redo: { actions: forwardTo('editor') } },
    },
  },
});

export type Workshop = ActorRefFrom<typeof workshopMachine>;
