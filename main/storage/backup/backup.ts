import type { BackupPart } from '../../../core/backup';
import type { BackupWritten, MergedBackup } from '../../../core/bridge';
import { isRefusal } from '../../../core/game/saves/stored';
import { writeExport } from '../../files/write';
import { causeOf } from '../../system-error';
import type { TakeGame } from '../games/library';
import { mergeRecord } from '../record-values';
import type { Store } from '../store';
import { packParts, unpackParts, type Progress } from './archive';
import { gatherParts } from './gather';

/** Last good copies are made as the merge goes, or closing the app would have to wait for them all. */
const GAMES_BETWEEN_FLUSHES = 100;

/** If it fails, a file that was there is as it was. */
export async function writeBackup(
  store: Store,
  path: string,
  progress: Progress,
): Promise<Pick<BackupWritten, 'leftOut'>> {
  const leftOut = new Set<string>();
  const leaveOut = (what: string): void => void leftOut.add(what);
  await writeExport(path, packParts(gatherParts({ store, progress, leaveOut })));
  return { leftOut: [...leftOut] };
}

/** Reads all of it, and changes nothing. Gives why it cannot be merged, if it cannot. */
export async function checkBackup(path: string, progress: Progress): Promise<string | null> {
  try {
    const parts = unpackParts(path, progress);
    while (!(await parts.next()).done);
    return null;
  } catch (error) {
    return isRefusal(error) ? error.message : causeOf(error);
  }
}

/** Joins a backup's parts to what is here, and counts what came of its games and drafts. */
class Merger {
  readonly games = { added: 0, advanced: 0, known: 0, removed: 0 };
  readonly drafts: MergedBackup['drafts'] = {};
  readonly #store: Store;
  #content: unknown;
  #taken = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves to whether the part is on the disk. */
  async take(part: BackupPart, takeGame: TakeGame): Promise<boolean> {
    const { content, drafts, records, writer, games } = this.#store;
    switch (part.kind) {
      case 'content':
        // Its pictures are then looked at once, and not again for each game.
        this.#content = JSON.parse(games.pictures.without(JSON.stringify(part.value ?? null)));
        return true;
      case 'game':
      case 'deleted game': {
        const isDeleted = part.kind === 'deleted game';
        const arrival = await takeGame({ ...part.value, content: this.#content }, isDeleted);
        if (arrival && !isDeleted) this.games[arrival.kind]++;
        if (++this.#taken % GAMES_BETWEEN_FLUSHES === 0) await writer.flush();
        return arrival !== undefined;
      }
      case 'edition':
        await content.merge(part.value, part.text);
        return true;
      case 'draft': {
        const fate = await drafts.merge(part.value);
        if (fate && !part.value.isDeleted) this.drafts[fate] = (this.drafts[fate] ?? 0) + 1;
        return fate !== undefined;
      }
      case 'record':
        return mergeRecord(records, part.name, part.value);
      case 'picture':
        return true;
    }
  }
}

/** For a backup that has been checked. If the disk fails it stops, and can be run again. */
export async function mergeBackup(
  store: Store,
  path: string,
  progress: Progress,
): Promise<MergedBackup> {
  const merger = new Merger(store);
  let failure: string | undefined;
  try {
    await store.library.merge(async (takeGame) => {
      for await (const part of unpackParts(path, progress, store.games.pictures)) {
        if (await merger.take(part, takeGame)) continue;
        throw new Error(store.writer.failure ?? 'a file here is from a newer version of Emberhall');
      }
    });
  } catch (error) {
    failure = causeOf(error);
  }
  return { games: merger.games, drafts: merger.drafts, settings: store.settings.value, failure };
}
