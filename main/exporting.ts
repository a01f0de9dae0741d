import type { BrowserWindow } from 'electron';
import { calendarDate } from '../core/game/daily';
import type { EventQueue } from './ipc';
import { packBackup } from './storage/backup';
import type { Store } from './storage/store';
import { causeOf } from './system-error';

/** Asks where a file should go, and only then makes it. Resolves to whether it was written. */
export async function exportFile(
  window: BrowserWindow,
  name: string,
  contents: () => Uint8Array | Promise<Uint8Array>,
  events: EventQueue,
): Promise<boolean> {
  try {
    const { chooseDestination } = await import('./files/dialogs');
    const { writeExport } = await import('./files/write');
    const path = await chooseDestination(window, name);
    if (path) await writeExport(path, await contents());
    return path !== undefined;
  } catch (error) {
    events.send({
      type: 'notice',
      text: `${name} could not be written, because ${causeOf(error)}.`,
    });
    return false;
  }
}

export function exportBackup(
  window: BrowserWindow,
  store: Store,
  events: EventQueue,
): Promise<boolean> {
  const name = `Emberhall ${calendarDate(new Date())}.emberhall-backup`;
  return exportFile(window, name, () => packBackup(store), events);
}
