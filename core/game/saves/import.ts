import { refused, type Loaded, type SourceFile } from '../../content/source';
import type { Game } from '../game';
import type { Mode } from '../mode';
import { openSave, verifyByReplay } from './restore';
import { isRefusal } from './stored';

/** Reads a save from outside the data folder, which is trusted only once it has been replayed. */
export async function readSaveFile(
  { name, text }: SourceFile,
  modes: readonly Mode[],
  progress?: (share: number) => void,
): Promise<Loaded<Game>> {
  try {
    const game = await openSave(text, modes);
    verifyByReplay(game, progress);
    return { ok: true, content: game, warnings: [] };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refused({ file: name, message: `This save cannot be opened: ${error.message}.` });
  }
}
