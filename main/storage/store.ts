import * as z from 'zod';
import type { HostEvent } from '../../core/bridge';
import { gameIdSchema, parseSave, summaryOf, type Summary } from '../../core/game/save';
import { NO_SCORES, recordMerit, scoreboardSchema, type Scoreboard } from '../../core/game/scores';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../core/settings';
import { StoredValue } from './stored-value';
import { SavedGames } from './saved-games';
import { Writer } from './writer';

const placeSchema = z.object({
  version: z.literal(1),
  game: gameIdSchema.nullable(),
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
  readonly games: SavedGames;
  readonly settings: StoredValue<Settings>;
  readonly scores: StoredValue<Scoreboard>;
  readonly place: StoredValue<Place>;
  readonly writer: Writer;

  constructor(folder: string, send: (event: HostEvent) => void) {
    this.writer = new Writer((failure) => send({ type: 'saving', failure }));
    const notify = (text: string): void => send({ type: 'notice', text });
    const data = { folder, writer: this.writer, notify };
    this.games = new SavedGames(data);
    this.settings = new StoredValue(data, 'settings', settingsSchema, DEFAULT_SETTINGS);
    this.scores = new StoredValue(data, 'scores', scoreboardSchema, NO_SCORES);
    this.place = new StoredValue<Place>(data, 'place', placeSchema, { version: 1, game: null });
  }

  /** Every save carries its own scores, so listing also mends a scores file that fell behind. */
  listGames(): Summary[] {
    const games = this.games.list();
    void this.scores.set(games.reduce(recordMerit, this.scores.value));
    return games;
  }

  /** Resolves to whether the game is on the disk. */
  async saveGame(text: string): Promise<boolean> {
    const save = parseSave(text);
    const saved = this.games.save(save.id, text);
    await this.scores.set(recordMerit(this.scores.value, summaryOf(save)));
    return saved;
  }

  remember(change: Partial<Place>): Promise<boolean> {
    return this.place.set({ ...this.place.value, ...change });
  }
}
