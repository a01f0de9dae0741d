import { dialog, type BrowserWindow } from 'electron';
import { CLOSING_CHOICES, unsavedWarning } from '../../core/unsaved';
import type { Backups } from '../backups';
import type { EventQueue } from '../ipc';
import type { Store } from '../storage/store';
import { rememberWindow } from './window';

/** How long a page that has hung may keep the window open. The disk is always waited for. */
const PAGE_PATIENCE_MS = 3000;

/** Closes the window if every move is on the disk. Otherwise gives the cause, and leaves it open. */
export type Close = () => Promise<string | null>;

function isBehind({ games, drafts }: Store): boolean {
  return games.kept.hasUnwritten || drafts.hasUnwritten;
}

/** Asks in place of a page that cannot. Resolves to whether the window should close. */
async function askWithoutPage(
  window: BrowserWindow,
  backups: Backups,
  cause: string,
): Promise<boolean> {
  const { keepPlaying, exportAndClose, closeAnyway } = CLOSING_CHOICES;
  const buttons = [keepPlaying, exportAndClose, closeAnyway];
  const question = { type: 'warning', ...unsavedWarning(cause), buttons, cancelId: 0 } as const;
  const choice = buttons[(await dialog.showMessageBox(window, question)).response];
  return choice === exportAndClose ? (await backups.export()) !== null : choice === closeAnyway;
}

/**
 * Holds the window open until the page has handed over its last move and that is on the disk.
 * Returns what to call when the page says that it has.
 */
export function closeAfterLastWrite(
  window: BrowserWindow,
  store: Store,
  events: EventQueue,
  backups: Backups,
): Close {
  let patience: NodeJS.Timeout | undefined;
  const close: Close = async () => {
    clearTimeout(patience);
    patience = undefined;
    if (window.isDestroyed()) return null;
    rememberWindow(window, store);
    await backups.idle;
    await store.flush();
    const cause = isBehind(store) ? store.writer.failure : null;
    if (cause === null) window.destroy();
    return cause;
  };
  const closeWithoutPage = async (): Promise<void> => {
    const cause = await close();
    if (cause !== null && (await askWithoutPage(window, backups, cause))) window.destroy();
  };
  window.on('close', (event) => {
    event.preventDefault();
    if (patience) return;
    if (events.isConnected) events.send({ type: 'closing' });
    patience = setTimeout(() => void closeWithoutPage(), events.isConnected ? PAGE_PATIENCE_MS : 0);
  });
  return close;
}

/** Windows shuts down without closing any window. It is held up only for what is not on the disk. */
export function saveBeforeShutdown(window: BrowserWindow, store: Store): void {
  window.on('query-session-end', (event) => {
    if (isBehind(store)) {
      event.preventDefault();
      window.close();
    } else {
      rememberWindow(window, store);
      void store.flush();
    }
  });
}
