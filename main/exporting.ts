import type { BrowserWindow } from 'electron';
import type { HostEvent } from '../core/bridge';
import { writeExport } from './files/write';
import { causeOf } from './system-error';

/** Asks where a file should go, and only then makes it. Gives null if it was not written. */
export async function exportTo<Result>(
  window: BrowserWindow,
  name: string,
  send: (event: HostEvent) => void,
  write: (path: string) => Promise<Result>,
): Promise<Result | null> {
  try {
    const { chooseDestination } = await import('./files/dialogs');
    const path = await chooseDestination(window, name);
    return path ? await write(path) : null;
  } catch (error) {
    send({ type: 'notice', text: `${name} could not be written, because ${causeOf(error)}.` });
    return null;
  }
}

/** Resolves to whether it was written. */
export async function exportFile(
  window: BrowserWindow,
  name: string,
  contents: () => Uint8Array | Promise<Uint8Array>,
  send: (event: HostEvent) => void,
): Promise<boolean> {
  const write = async (path: string): Promise<void> => writeExport(path, await contents());
  return (await exportTo(window, name, send, write)) !== null;
}
