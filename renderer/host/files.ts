import { exportRequest, type OpenedFiles, type Request } from '../../core/bridge';
import { bridge } from './bridge';

/** Asks the player for files, or for a folder of them. */
export function chooseFiles(kind: Request<'chooseFiles'>): Promise<OpenedFiles> {
  return bridge.ask('chooseFiles', kind);
}

/** Asks the player where to keep a file. Resolves to whether it was written. */
export function exportFile(suggestedName: string, contents: string | Uint8Array): Promise<boolean> {
  return bridge.ask('exportFile', exportRequest(suggestedName, contents));
}
