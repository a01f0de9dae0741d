import type { BrowserWindow } from 'electron';
import type { EventQueue } from './ipc';
import type { Store } from './storage/store';
import { rememberWindow } from './window';

/** How long a page that has hung may keep the window open. The disk is always waited for. */
const PAGE_PATIENCE_MS = 3000;

/**
 * Holds the window open until the page has handed over its last move and that is on the disk.
 * Returns what to call when the page says that it has.
 */
export function closeAfterLastWrite(
  window: BrowserWindow,
  store: Store,
  events: EventQueue,
): () => void {
  let isClosing = false;
  const finish = (): void => {
    if (!isClosing || window.isDestroyed()) return;
    rememberWindow(window, store);
    void store.flush().then(() => window.destroy());
  };
  window.on('close', (event) => {
    event.preventDefault();
    if (isClosing) return;
    isClosing = true;
    events.send({ type: 'closing' });
    setTimeout(finish, events.isConnected ? PAGE_PATIENCE_MS : 0);
  });
  return finish;
}
