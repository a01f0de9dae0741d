import type { OpenedFiles, Request } from '../../core/bridge';
import { bridge } from '../bridge';

/** Asks the player for files, or for a folder of them. */
export function chooseFiles(kind: Request<'chooseFiles'>): Promise<OpenedFiles> {
  return bridge.ask('chooseFiles', kind);
}

/** Asks the player where to keep a file. Resolves to whether it was written. */
export function exportFile(suggestedName: string, contents: string | Uint8Array): Promise<boolean> {
  const name = suggestedName.replace(/[\p{Cc}/\\:*?"<>|]/gu, '-').slice(-120);
  const bytes =
    typeof contents === 'string' ? new TextEncoder().encode(contents) : new Uint8Array(contents);
  return bridge.ask('exportFile', { name: name.replace(/^\./, '-'), bytes });
}
