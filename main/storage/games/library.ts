import { basename } from 'node:path';
import type { Arrival, Library as Listing } from '../../../core/bridge';
import type { Save } from '../../../core/game/saves/save';
import { asImported } from '../../../core/game/saves/save-merge';
import { foldScores } from '../../../core/records/fold';
import { remainsOf, removalTest, scoredBy, withRemoved } from '../../../core/records/removed';
import { causeOf } from '../../system-error';
import { SET_ASIDE } from '../disk/paths';
import type { Notices } from '../notices';
import type { RecordValues } from '../record-values';
import { Intake, type Listed } from './intake';
import type { SaveFolder, Stray } from './save-folder';
import type { SavedGames } from './saved-games';

interface Parts {
  readonly games: SavedGames;
  readonly records: RecordValues;
  readonly notices: Notices;
  readonly onChange: (listing: Listing) => void;
  /** A file that was named by hand or by a sync service now goes by its game's id. */
  readonly onRename: (name: string, id: string) => void;
}

/** Takes one game of a backup. Gives nothing if it could not be written. */
export type TakeGame = (save: Save, isDeleted: boolean) => Promise<Arrival | undefined>;

const FATES: Record<Arrival['kind'], string> = {
  known: 'is a copy with no other play in it',
  advanced: 'had later moves of a game, which now has them too',
  added: 'holds other play, and is now in the library',
  removed: 'is of a game that was removed for good',
};

/** All the games as one list, and the ways in which games join it from elsewhere or leave for good. */
export class Library {
  /** The game that the window has open. */
  openId: string | null = null;
  readonly #parts: Parts;
  /** The strays that are merged, and wait to be set aside until that is on the disk. */
  readonly #leaving = new Map<string, Promise<void>>();

  #isMerging = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Lists the games for a page that is starting, and mends their files. */
  open(): Listing {
    return this.#parts.notices.gather(() => this.#listing(this.#scan(true).listed));
  }

  /** Looks again, and tells the window what there is. */
  refresh(): void {
    this.#parts.onChange(this.#parts.notices.gather(() => this.#listing(this.#scan(false).listed)));
  }

  /** Every game, and the name of every file that should be one and cannot be read. */
  survey(): { listed: Listed[]; unreadable: string[] } {
    return this.#parts.notices.gather(() => this.#scan(true));
  }

  /** A deleted game that is opened again comes back. */
  async import(saves: readonly Save[]): Promise<Arrival[]> {
    const { games } = this.#parts;
    const intake = this.#intake(this.#scan(false).listed);
    const arrivals: Arrival[] = [];
    const returning = new Set<string>();
    for (const save of saves) {
      const { folder, saved, ...arrival } = intake.takeImport(asImported(save));
      // One write at a time, so that a move made meanwhile never waits behind them all.
      await saved;
      if (folder === games.deleted) returning.add(arrival.id);
      arrivals.push(arrival);
    }
    for (const id of returning) await games.undelete(id);
    this.refresh();
    return arrivals;
  }

  /**
   * Runs `work`, which hands over a backup's games one by one. A game that was deleted or removed
   * here stays so, unless it has been played further.
   */
  async merge(work: (take: TakeGame) => Promise<void>): Promise<void> {
    const { games, records } = this.#parts;
    const intake = this.#intake(this.survey().listed);
    const isRemoved = removalTest(records.removed.value);
    const returning = new Set<string>();
    this.#isMerging = true;
    try {
      await work(async (save, isDeleted) => {
        const target = isDeleted ? games.deleted : games.kept;
        const { folder, saved, ...arrival } = intake.takeOwn(save, target, isRemoved);
        const isWanted = !isDeleted && folder === games.deleted && arrival.kind === 'advanced';
        if (isWanted) returning.add(arrival.id);
        return (await saved) ? arrival : undefined;
      });
    } finally {
      for (const id of returning) await games.undelete(id);
      this.#isMerging = false;
      this.refresh();
      games.prunePictures();
    }
  }

  /** What a game has earned is on the disk elsewhere before its file goes. */
  async remove(ids: readonly string[]): Promise<void> {
    const { games, records, notices } = this.#parts;
    const wanted = new Set(ids);
    const doomed = games.deleted.list(false).games.filter(({ id }) => wanted.has(id));
    if (
      await records.removed.secure(
        withRemoved(records.removed.value, { games: doomed.map(remainsOf) }),
      )
    ) {
      for (const { id } of doomed) await games.erase(id);
    } else notices.tell('Nothing was removed, because its scores could not be kept.');
    this.refresh();
    // A merge writes pictures before the games that use them.
    if (!this.#isMerging) games.prunePictures();
  }

  async flush(): Promise<void> {
    await Promise.all(this.#leaving.values());
  }

  #intake(listed: readonly Listed[]): Intake {
    return new Intake(this.#parts.games, listed, this.openId);
  }

  #scan(mend: boolean): { listed: Listed[]; unreadable: string[] } {
    const { kept, deleted } = this.#parts.games;
    const found = [kept, deleted].map((folder) => ({ folder, ...folder.list(mend) }));
    const intake = this.#intake(
      found.flatMap(({ folder, games }) => games.map((summary) => ({ folder, summary }))),
    );
    for (const { folder, strays } of found) {
      for (const stray of strays) this.#adopt(stray, folder, intake);
    }
    const unreadable = found.flatMap(({ folder, unreadable: names }) =>
      names.map((name) => `${basename(folder.path)}/${name}`),
    );
    return { listed: intake.listed, unreadable };
  }

  #adopt(stray: Stray, folder: SaveFolder, intake: Intake): void {
    const { games, notices, onRename } = this.#parts;
    const key = folder.path + stray.name;
    if (this.#leaving.has(key)) return;
    const { kind, id, saved, folder: home } = intake.takeOwn(stray.save, folder);
    onRename(stray.name.replace(/\.json$/, ''), id);
    notices.tell(`"${stray.name}" ${FATES[kind]}. The file goes to the "${SET_ASIDE}" folder.`);
    const leave = async (): Promise<void> => {
      if (!(await saved)) return;
      folder.setAside(stray);
      this.#leaving.delete(key);
      // A deleted game that was played on elsewhere is wanted after all.
      if (kind === 'advanced' && folder === games.kept && home === games.deleted) {
        await games.undelete(id);
        this.refresh();
      }
    };
    const tell = (error: unknown): void =>
      notices.tell(`"${stray.name}" could not be moved, because ${causeOf(error)}.`);
    this.#leaving.set(key, leave().catch(tell));
  }

  /** Every game carries its own scores, so listing also mends a scores file that is behind or lost. */
  #listing(listed: readonly Listed[]): Listing {
    const { games, records } = this.#parts;
    const removed = records.removed.value.games;
    const all = [...listed.map(({ summary }) => summary), ...removed.map(scoredBy)];
    void records.scores.set(foldScores(records.scores.value, all));
    const opened = new Map(records.opened.value.games);
    const summariesIn = (wanted: SaveFolder): Listing['games'] =>
      listed
        .filter(({ folder }) => folder === wanted)
        .map(({ summary }) => ({ ...summary, lastOpened: opened.get(summary.id) }));
    return {
      games: summariesIn(games.kept),
      deleted: summariesIn(games.deleted),
      removed: removed.map(({ id, mode, seed, createdAt }) => ({ id, mode, seed, createdAt })),
      scores: records.scores.value,
      shelf: records.shelf.value,
    };
  }
}
