import { assertEvent, assign, fromCallback, fromPromise, type EventObject } from 'xstate';
import { notify, type Host } from '../app/errands/storage';
import { sessionWith } from '../app/session/session.machine';
import { runJob } from '../app/worker/run-job';
import type { DraftSource } from '../app/workshop';
import { exportRequest } from '../bridge';
import { formatProblem } from '../content/source';
import { TEMPLATES } from './templates/templates';
import type { Draft, DraftSummary } from './draft';
import { editorMachine } from './editor/editor.machine';
import type { Playtesting } from './editor/editor.setup';
import type { EditorEvent } from './editor/editor.types';
import { keepingWarm } from './editor/warm-worker';
import type { Inspection } from './jobs';
import { begin, loadDraft, openDraft, saveDraft } from './opening';
import { workshopMachine } from './workshop.machine';

function fileNameOf({ title, kind }: Draft): string {
  return exportRequest(`${title}.${kind}.yaml`, '').name;
}

async function share(host: Host, draft: Draft): Promise<void> {
  if (!(await host.bridge.ask('shareDraft', { id: draft.id, name: fileNameOf(draft) }))) return;
  const text = `"${draft.title}" is written. A friend drops that file on their window, and finds it among their games.`;
  notify(host, { text, passing: true });
}

async function publish(host: Host, { id, title }: Draft): Promise<void> {
  if (
    !(await host.bridge.ask('publishDraft', { id, name: exportRequest(`${title}.html`, '').name }))
  )
    return;
  const isUntitled = Object.values(TEMPLATES).some((text) => text.includes(`\ntitle: ${title}\n`));
  notify(host, {
    text: `"${title}" is published. That one page plays in any browser, from a file or on a site such as itch.io.${isUntitled ? ' To give it a title of its own, press Title page and publish it again.' : ''}`,
    passing: true,
  });
}

async function saveToFile(
  host: Host,
  draft: Draft,
  tell: (event: EditorEvent) => void,
): Promise<void> {
  const file = await host.bridge.ask('writeDraftFile', { id: draft.id, name: fileNameOf(draft) });
  if (file && 'message' in file) notify(host, { text: formatProblem(file) });
  else if (file) tell({ type: file.isOurs ? 'fileWritten' : 'fileRead', ...file });
}

function editorWith(host: Host): typeof editorMachine {
  const { bridge, startWorker } = host;
  const checker = keepingWarm(startWorker);
  return editorMachine.provide({
    actors: {
      session: sessionWith(host),
      inspect: fromPromise<Inspection, Draft>(({ input: { kind, text }, signal }) =>
        runJob(checker.start, 'inspectDraft', { kind, text }, { signal }),
      ),
      playtest: fromPromise(
        async ({ input, signal }: { input: Playtesting } & Pick<Host, 'signal'>) => {
          const { kind, content } = input.context;
          const onProgress = (percent: number): void =>
            input.tell({ type: 'playtestProgress', percent });
          const order = { kind: kind.name, content };
          return {
            ...(await runJob(startWorker, 'playtest', order, { signal, onProgress })),
            content,
          };
        },
      ),
      checker: fromCallback(() => checker.end),
      listVersions: fromPromise<DraftSummary[], string>(async ({ input: id }) =>
        (await bridge.ask('listDrafts', undefined)).filter(
          ({ kept, isDeleted }) => kept?.of === id && !isDeleted,
        ),
      ),
      watchFile: fromCallback<EventObject, string>(({ input: id, sendBack }) => {
        const stop = bridge.listen((event) => {
          if (event.type === 'draftFile' && event.id === id)
            sendBack({ ...event, type: 'fileRead' });
        });
        void bridge.ask('enterDraft', id);
        return () => {
          stop();
          void bridge.ask('enterDraft', null);
        };
      }),
    },
    actions: {
      readTime: assign({ now: () => host.now() }),
      notify: (_, notice) => notify(host, notice),
      saveDraft: ({ context }) => saveDraft(host, context.draft, context.saved),
      saveToFile: ({ context, self }) => void saveToFile(host, context.draft, self.send),
      keepLoser({ context: { draft, rival }, event }) {
        assertEvent(event, 'resolve');
        const text = event.keep === 'draft' && rival ? rival.text : draft.text;
        begin(host, { kind: draft.kind, text });
        notify(host, { text: 'The other version is kept among your drafts.', passing: true });
      },
      publish: ({ context }) => void publish(host, context.draft),
      keepCopy({ context: { draft }, event }) {
        assertEvent(event, 'keepCopy');
        const { name } = event;
        begin(host, {
          kind: draft.kind,
          text: draft.text,
          ...(name && { kept: { of: draft.id, name } }),
        });
        if (!name) notify(host, { text: 'A copy is now among your drafts.', passing: true });
      },
      goBack({ event, self }) {
        assertEvent(event, 'goBack');
        void loadDraft(host, event.id).then(
          (version) => version && self.send({ type: 'wentBack', text: version.text }),
        );
      },
      share: ({ context }) => void share(host, context.draft),
      playForReal({ context: { draft } }) {
        const opened = { files: [{ name: fileNameOf(draft), text: draft.text }], problems: [] };
        host.report({ type: 'input', intent: { type: 'files', opened } });
      },
    },
  });
}

/** The workshop's chart, with its actors and actions working on the app's ports. */
export function workshopWith(host: Host): typeof workshopMachine {
  return workshopMachine.provide({
    actors: {
      editor: editorWith(host),
      listDrafts: fromPromise<readonly DraftSummary[]>(() =>
        host.bridge.ask('listDrafts', undefined),
      ),
      eraseDraft: fromPromise<unknown, string>(({ input }) => host.bridge.ask('eraseDraft', input)),
      openDraft: fromPromise<Draft | undefined, DraftSource>(({ input, signal }) =>
        openDraft({ ...host, signal }, input),
      ),
    },
    actions: {
      tellFailure: (_, error) =>
        notify(host, {
          text: error instanceof Error ? error.message : String(error),
          passing: true,
        }),
      markDraft({ event }) {
        assertEvent(event, 'mark');
        void host.bridge.ask('markDraft', { id: event.id, isDeleted: event.isDeleted });
        if (event.isDeleted)
          notify(host, {
            text: 'It is now among your deleted drafts, below, and can be restored.',
            passing: true,
          });
      },
    },
  });
}
