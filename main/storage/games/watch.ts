import { mkdirSync, watch } from 'node:fs';
import type { SaveFolder } from './save-folder';

/** Files tend to arrive several at once, and each in several pieces. */
const SETTLE_MS = 200;

/** Calls `onNews` when someone else has changed the saves. Returns what ends the watch. */
export function watchSaves(folder: SaveFolder, onNews: () => void): () => void {
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  const review = (): void => {
    const hasNews = [...changed].some((name) => folder.isNews(name));
    changed.clear();
    timer = undefined;
    if (hasNews) onNews();
  };
  try {
    mkdirSync(folder.path, { recursive: true });
    const watcher = watch(folder.path, { persistent: false }, (_change, name) => {
      if (name) changed.add(name);
      timer ??= setTimeout(review, SETTLE_MS).unref();
    });
    watcher.on('error', () => watcher.close());
    return () => {
      clearTimeout(timer);
      watcher.close();
    };
  } catch {
    // Not every disk can be watched. The library is also looked at whenever the window gets the focus.
    return () => undefined;
  }
}
