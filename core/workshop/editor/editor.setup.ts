import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  raise,
  setup,
  stateIn,
  type EventObject,
} from 'xstate';
import type { Notice } from '../../app/app.types';
import { effect, unprovided } from '../../app/ports';
import { sessionMachine } from '../../app/session/session.machine';
import { fingerprint } from '../../content/fingerprint';
import { outlineOf } from '../../content/yaml/outline';
import {
  MAX_DRAFT_SIZE,
  redone,
  titleIn,
  undone,
  withText,
  type Draft,
  type DraftSummary,
} from '../draft';
import type { Inspection } from '../jobs';
import { holdingStill } from '../map-changes';
import { withLinks } from '../prose';
import { recasting } from '../recasting';
import { edited, editedValue } from '../text/edits';
import { readManuscript, reread, trailTo, type Manuscript } from '../text/manuscript';
import { spliceBetween } from '../text/splice';
import { beginTrial, retrace } from '../trial';
import { valueAt } from '../values';
import type { EditorContext, EditorEvent, Judged } from './editor.types';

/** Long enough not to start a check between two keys, and short enough to feel prompt. */
const CHECK_PAUSE_MS = 200;

const TOO_LARGE = 'That would make the draft larger than 16 MB, so none of it was put in.';
const TIED =
  'That cannot be done in a form, because the text repeats this part elsewhere with * and &. Change it in the text.';

export interface Playtesting {
  readonly context: EditorContext;
  readonly tell: (event: EditorEvent) => void;
}

/** What an event makes of the draft, or why it makes nothing. */
function changeOf(context: EditorContext, event: EditorEvent): Partial<EditorContext> | string {
  const { draft, now, manuscript } = context;
  const typed = (text: string, typingIn?: string): Partial<EditorContext> => ({
    draft: withText(draft, text, now, typingIn !== undefined && typingIn === context.typingIn),
    typingIn,
  });
  switch (event.type) {
    case 'edit': {
      const { kind, selected } = context;
      const piece = manuscript?.value;
      const asked =
        manuscript &&
        edited(
          manuscript,
          event.edits.length === 1
            ? event.edits.flatMap((edit) => withLinks(kind, piece, edit))
            : event.edits,
        );
      const after = asked && edited(asked, holdingStill(kind, piece, asked.value, selected));
      const [first] = event.edits;
      const isTyping = first?.type === 'set' && typeof first.value === 'string';
      return after
        ? { ...typed(after.text, isTyping ? first.path.join() : undefined), manuscript: after }
        : TIED;
    }
    case 'pick': {
      const { edits, spare } = recasting(context.kind, manuscript?.value, event, draft.spare);
      const after = manuscript && edited(manuscript, edits);
      if (!after) return TIED;
      const changed = withText(draft, after.text, now);
      return { draft: { ...changed, spare }, typingIn: undefined, manuscript: after };
    }
    case 'type':
      return typed(event.text, 'the text');
    case 'wentBack':
      return typed(event.text);
    case 'undo':
    case 'redo':
      return { draft: (event.type === 'undo' ? undone : redone)(draft, now), typingIn: undefined };
    case 'fileRead':
      return { draft: agreeing(withText(draft, event.text, now), event), typingIn: undefined };
    case 'fileWritten':
      return { draft: agreeing(draft, event) };
    case 'resolve': {
      const { rival = { name: '', text: draft.text } } = context;
      const kept = event.keep === 'file' ? withText(draft, rival.text, now) : draft;
      return { draft: agreeing(kept, rival), typingIn: undefined, rival: undefined };
    }
    default:
      return {};
  }
}

function agreeing(draft: Draft, { name, text }: { name: string; text: string }): Draft {
  return { ...draft, file: { name, agreed: fingerprint(text) } };
}

function manuscriptOf({
  manuscript,
  draft: { text },
  kind,
}: EditorContext): Manuscript | undefined {
  if (!manuscript) return readManuscript(text, outlineOf(kind.schema));
  return manuscript.text === text
    ? manuscript
    : reread(manuscript, spliceBetween(manuscript.text, text));
}

export const editor = setup({
  types: {
    context: {} as EditorContext,
    input: {} as Draft,
    events: {} as EditorEvent,
    children: {} as { session: 'session' },
  },
  actors: {
    session: sessionMachine,
    inspect: fromPromise<Inspection, Draft>(unprovided),
    /** Ends the worker that the checks share. */
    checker: fromCallback(unprovided),
    listVersions: fromPromise<DraftSummary[], string>(unprovided),
    playtest: fromPromise<Judged, Playtesting>(unprovided),
    /** Also makes this draft the place where the app next opens. */
    watchFile: fromCallback<EventObject, string>(unprovided),
  },
  delays: { checkPause: CHECK_PAUSE_MS },
  guards: {
    isReadable: ({ context }) => context.manuscript !== undefined,
    isOnAField: ({ context, event }) =>
      event.type === 'goToProblem' && event.problem.path !== undefined && !!context.manuscript,
    hasRefusedName: ({ context }) => context.refusedName !== undefined,
    isChecked: stateIn({ check: 'checked' }),
    isSound: ({ context }) => context.inspection?.isSound === true,
    isPlayable: ({ context }) => context.inspection?.content !== undefined,
    fileIsAsAgreed: ({ context: { draft }, event }) =>
      event.type === 'fileRead' && fingerprint(event.text) === draft.file?.agreed,
    fileClashes: ({ context: { draft }, event }) =>
      event.type === 'fileRead' &&
      event.text !== draft.text &&
      fingerprint(draft.text) !== draft.file?.agreed,
  },
  actions: {
    readTime: effect<undefined>(),
    notify: effect<Notice>(),
    saveDraft: effect<undefined>(),
    saveToFile: effect<undefined>(),
    keepLoser: effect<undefined>(),
    share: effect<undefined>(),
    publish: effect<undefined>(),
    keepCopy: effect<undefined>(),
    goBack: effect<undefined>(),
    playForReal: effect<undefined>(),

    changeDraft: enqueueActions(({ context, event, enqueue }) => {
      const change = changeOf(context, event);
      const refusal =
        typeof change === 'string'
          ? change
          : (change.draft?.text.length ?? 0) > MAX_DRAFT_SIZE && TOO_LARGE;
      if (refusal)
        return enqueue.raise({ type: 'notice', notice: { text: refusal, passing: true } });
      const { draft = context.draft, ...rest } = change as Partial<EditorContext>;
      enqueue.assign({
        ...rest,
        refusedName: undefined,
        draft: { ...draft, title: titleIn(draft.text) },
      });
      if (draft.text !== context.draft.text) enqueue.raise({ type: 'textChanged' });
      if (event.type === 'edit' && event.goTo) enqueue.raise({ type: 'goTo', path: event.goTo });
    }),
    forgetName: assign({ refusedName: undefined }),
    noteSaved: assign({ saved: ({ context }) => context.draft }),
    readText: assign({ manuscript: ({ context }) => manuscriptOf(context) }),
    select: assign(({ event }) => {
      assertEvent(event, ['select', 'goTo']);
      return { selected: event.path };
    }),
    focus: assign(({ event }) => {
      assertEvent(event, ['focus', 'goTo']);
      return { spot: { path: event.path } };
    }),
    goToField: raise(({ event }): EditorEvent => {
      assertEvent(event, 'goToProblem');
      return { type: 'goTo', path: event.problem.path ?? [] };
    }),
    goToLine: assign(({ event }) => {
      assertEvent(event, 'goToProblem');
      return { spot: { range: event.problem.range ?? ([0, 0] as const) } };
    }),
    goToSelectedLine: assign(({ context: { manuscript, selected } }) => {
      const lead = (manuscript && trailTo(manuscript, selected).at(-1)?.lead) ?? 0;
      return { spot: { range: [lead, lead] as const } };
    }),

    layTrial: assign(({ context: { kind, content, start, restarts, played } }) => {
      const given = {
        kind,
        content,
        start: valueAt(start, ['trial']) ?? {},
        seed: `trial ${restarts}`,
      };
      const trial = played ? retrace(played, given) : beginTrial(given);
      return { trial, played: played ?? trial };
    }),
    noteMove: assign(({ event }) => {
      assertEvent(event, ['moved', 'undone']);
      return { played: event.game, trial: event.game };
    }),
    forgetMoves: assign({ played: undefined, restarts: ({ context }) => context.restarts + 1 }),
    editStart: assign(({ context, event }) => {
      assertEvent(event, 'editStart');
      return { start: event.edits.reduce(editedValue, context.start) };
    }),

    noteProgress: assign(({ event }) => ({
      percent: event.type === 'playtestProgress' ? event.percent : undefined,
    })),
    noteRival: assign(({ event }) => {
      assertEvent(event, 'fileRead');
      return { rival: event };
    }),
  },
});
