import type { BrowserWindow } from 'electron';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { BackupFile, BackupWritten, HostEvent, MergedBackup } from '../core/bridge';
import { calendarDate } from '../core/game/daily';
import { exportTo } from './exporting';
import { openedBackups } from './files/tickets';
import type { Store } from './storage/store';

const load = () => import('./storage/backup/backup');

/** The window's way to backups, which may be far too large to cross the bridge whole. */
export class Backups {
  readonly #window: BrowserWindow;
  readonly #store: Store;
  readonly #send: (event: HostEvent) => void;
  /** Holds copies of dropped backups, since the page has their bytes and no path. */
  readonly #inbox: string;
  readonly #emptied: Promise<void>;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(window: BrowserWindow, store: Store, send: (event: HostEvent) => void) {
    this.#window = window;
    this.#store = store;
    this.#send = send;
    this.#inbox = join(store.data.folder, 'dropped');
    this.#emptied = rm(this.#inbox, { recursive: true, force: true }).catch(() => undefined);
  }

  /** Settles once no backup is half written. */
  get idle(): Promise<unknown> {
    return this.#writing;
  }

  /** Asks where it should go. Gives null if the player cancels, or has been told why it failed. */
  export(): Promise<BackupWritten | null> {
    const name = `Emberhall ${calendarDate(new Date())}.emberhall-backup`;
    return exportTo(this.#window, name, this.#send, async (path) => {
      const { writeBackup } = await load();
      const writing = writeBackup(this.#store, path, this.#progress());
      this.#writing = writing.catch(() => undefined);
      return { ...(await writing), name: basename(path) };
    });
  }

  /** Takes the next piece of a backup that was dropped on the window. */
  async receive(ticket: string, bytes: Uint8Array): Promise<void> {
    await this.#emptied;
    await mkdir(this.#inbox, { recursive: true });
    await appendFile(join(this.#inbox, ticket), bytes);
  }

  async check({ ticket }: BackupFile): Promise<string | null> {
    const { checkBackup } = await load();
    const fault = await checkBackup(this.#pathOf(ticket), this.#progress());
    if (fault) await this.#forget(ticket);
    return fault;
  }

  async merge({ ticket }: BackupFile): Promise<MergedBackup> {
    const { mergeBackup } = await load();
    const merged = await mergeBackup(this.#store, this.#pathOf(ticket), this.#progress());
    await this.#forget(ticket);
    return merged;
  }

  #pathOf(ticket: string): string {
    return openedBackups.get(ticket) ?? join(this.#inbox, ticket);
  }

  async #forget(ticket: string): Promise<void> {
    openedBackups.delete(ticket);
    await rm(join(this.#inbox, ticket), { force: true }).catch(() => undefined);
  }

  /** Tells each whole per cent once. */
  #progress(): (share: number) => void {
    let told = -1;
    return (share) => {
      const percent = Math.floor(100 * share);
      if (percent > told) this.#send({ type: 'progress', percent: (told = percent) });
    };
  }
}
