import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { exportFile } from './exporting';
import type { DraftFiles } from './files/draft-files';
import type { EventQueue, Handlers } from './ipc';
import type { Store } from './storage/store';

type WorkshopHandlers = Pick<Handlers, Extract<keyof Handlers, `${string}Draft${string}`>>;

export function workshopHandlers(
  window: BrowserWindow,
  store: Store,
  events: EventQueue,
): WorkshopHandlers {
  const { drafts } = store;
  // Loaded only when a draft is first opened.
  let loading: Promise<DraftFiles> | undefined;
  const files = (): Promise<DraftFiles> =>
    (loading ??= import('./files/draft-files').then(
      ({ DraftFiles }) => new DraftFiles(store.data, events.send),
    ));
  return {
    listDrafts: () => drafts.list(),
    loadDraft(id) {
      const draft = drafts.fileOf(id).open();
      return draft ? JSON.stringify(draft) : null;
    },
    saveDraft: (change) => drafts.fileOf(change.id).change(change),
    markDraft: ({ id, isDeleted }) => drafts.fileOf(id).mark(isDeleted),
    eraseDraft: (id) => drafts.erase(id),
    enterDraft: (id) =>
      Promise.all([
        store.remember({ draft: id ?? undefined }),
        files().then((own) => own.watch(id)),
      ]),
    async linkDraft(id) {
      const path = await (await import('./files/dialogs')).chooseDraftFile(window);
      return path ? (await files()).link(id, path) : null;
    },
    async writeDraftFile({ id, name }) {
      const draft = drafts.fileOf(id).read();
      const own = await files();
      if (!draft) return null;
      if (own.isLinked(id)) return own.write(draft);
      const path = await (await import('./files/dialogs')).chooseDestination(window, name);
      const written = path ? await own.write(draft, path) : null;
      await own.watch(id);
      return written;
    },
    async publishDraft({ id, name }) {
      const draft = drafts.fileOf(id).read();
      const page = async (text: string): Promise<Buffer> => {
        const { published } = await import('./files/player');
        return Buffer.from(await published(text, join(app.getAppPath(), 'out', 'main')));
      };
      return draft ? exportFile(window, name, () => page(draft.text), events.send) : false;
    },
    async shareDraft({ id, name }) {
      const draft = drafts.fileOf(id).read();
      return draft
        ? exportFile(window, name, async () => (await files()).bytesOf(draft), events.send)
        : false;
    },
  };
}
