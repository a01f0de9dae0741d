import * as z from 'zod';
import type { HostEvent } from '../../core/bridge';
import {
  gameIdSchema,
  isWorthKeeping,
  parseSave,
  saveSchema,
  summaryOf,
  type Save,
  type Summary,
} from '../../core/game/saves/save';
import { picturesLeftOut } from '../../core/game/saves/save-pictures';
import { chooseSettings } from '../../core/records/chosen-settings';
import { orderResult, recordResult } from '../../core/records/fold';
import { markOpened } from '../../core/records/opened';
import type { Settings } from '../../core/settings';
import { ContentFolder } from './content-folder';
import type { DataFolder } from './disk/stored-file';
import { StoredValue } from './disk/stored-value';
import { Writer } from './disk/writer';
import { Drafts } from './drafts/drafts';
import { Library } from './games/library';
import { AutoplayPacing } from './games/pacing';
import { Reviews } from './games/reviews';
import { SavedGames } from './games/saved-games';
import { Notices } from './notices';
import { openRecords, type RecordValues } from './record-values';

/** The scores can be folded from the saves again, so a score that is still rising can wait. */
const SCORES_DELAY_MS = 10_000;

const placeSchema = z.object({
  version: z.literal(1),
  game: gameIdSchema.nullable(),
  /** The open game itself, while it has no move and so no place in the library. */
  unbegun: saveSchema.optional().catch(undefined),
  /** The draft that is open in the workshop. */
  draft: gameIdSchema.optional(),
  window: z
    .object({
      bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
      maximized: z.boolean(),
      fullScreen: z.boolean(),
      zoom: z.number().min(0.5).max(3),
    })
    .optional(),
});
/** Where the player left off: the open game, and the window on their desktop. */
export type Place = z.infer<typeof placeSchema>;

/** Everything in the data folder. It needs no Electron, so it can be tested, and killed, alone. */
export class Store {
  readonly data: DataFolder;
  readonly games: SavedGames;
  readonly library: Library;
  readonly records: RecordValues;
  readonly content: ContentFolder;
  readonly drafts: Drafts;
  readonly reviews: Reviews;
  readonly place: StoredValue<Place>;
  readonly writer: Writer;
  readonly #pacing: AutoplayPacing;
  readonly #send: (event: HostEvent) => void;

  constructor(folder: string, send: (event: HostEvent) => void) {
    this.#send = send;
    this.writer = new Writer((failure) => send({ type: 'saving', failure }));
    const notices = new Notices((text) => send({ type: 'notice', text }));
    const data = { folder, writer: this.writer, notify: notices.tell };
    this.data = data;
    this.games = new SavedGames(data);
    this.#pacing = new AutoplayPacing(data, this.games);
    this.#pacing.catchUp();
    this.records = openRecords(data);
    this.content = new ContentFolder(data, this.records.shelf);
    void this.content.eraseRemoved();
    this.drafts = new Drafts(data, this.records.removed);
    this.reviews = new Reviews(folder);
    this.place = new StoredValue<Place>(data, 'place', placeSchema, { version: 1, game: null });
    this.library = new Library({
      games: this.games,
      records: this.records,
      notices,
      onChange: (library) => send({ type: 'library', library }),
      onRename: (name, game) => void (name === this.place.value.game && this.remember({ game })),
    });
  }

  get settings(): RecordValues['settings'] {
    return this.records.settings;
  }

  get scores(): RecordValues['scores'] {
    return this.records.scores;
  }

  listGames(): readonly Summary[] {
    return this.library.open().games;
  }

  loadGame(id: string): Save | undefined {
    const { unbegun } = this.place.value;
    return this.games.load(id) ?? (unbegun?.id === id ? unbegun : undefined);
  }

  /** Resolves to whether the game is on the disk. */
  async saveGame(text: string): Promise<boolean> {
    const given = parseSave(text);
    if (!isWorthKeeping(given) && !this.games.kept.fileOf(given.id).exists) {
      return this.remember({ unbegun: given });
    }
    const merit = orderResult(this.scores.value, given.id, given.merit);
    const standing = this.#standingOf(given);
    const isAsGiven = merit === given.merit && standing === given.standing;
    const save = { ...given, merit, standing };
    const saved = this.#pacing.save(save, isAsGiven ? text : JSON.stringify(save));
    const scores = recordResult(this.scores.value, summaryOf(save));
    void this.scores.set(scores, save.standing.finished ? 0 : SCORES_DELAY_MS);
    if (save.standing.outcome) this.#send({ type: 'scores', scores });
    return saved;
  }

  saveSettings(chosen: Settings): Promise<boolean> {
    return this.settings.set(chooseSettings(this.settings.value, chosen, Date.now()));
  }

  /** The window has opened this game, or left the one that it had open. */
  enter(game: string | null): Promise<boolean> {
    const { opened } = this.records;
    const { game: before, unbegun } = this.place.value;
    if (this.library.openId) this.#send({ type: 'scores', scores: this.scores.value });
    this.library.openId = game;
    if (game) void opened.set(markOpened(opened.value, game, Date.now()));
    if (game === before) return Promise.resolve(true);
    return this.remember({ game, unbegun: unbegun?.id === game ? unbegun : undefined });
  }

  remember(change: Partial<Place>): Promise<boolean> {
    return this.place.set({ ...this.place.value, ...change });
  }

  /** Waits for everything that can be put on the disk. */
  async flush(): Promise<void> {
    await this.games.flush();
    await this.library.flush();
  }

  /** A table goes by its content, pictures included. A game that has lost one stays in its table. */
  #standingOf({ id, content, standing }: Save): Save['standing'] {
    const before = picturesLeftOut(content) > 0 ? this.games.kept.peek(id) : undefined;
    return before ? { ...standing, variant: before.standing.variant } : standing;
  }
}
