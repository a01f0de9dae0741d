import * as z from 'zod';
import type { HostEvent } from '../../core/bridge';
import { gameIdSchema, parseSave, type Summary } from '../../core/game/save';
import { NO_SCORES, recordMerit, scoreboardSchema, type Scoreboard } from '../../core/game/scores';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../core/settings';
import { KeptValue } from './kept-value';
import { Shelf } from './shelf';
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
  readonly shelf: Shelf;
  readonly settings: KeptValue<Settings>;
  readonly scores: KeptValue<Scoreboard>;
  readonly place: KeptValue<Place>;
  readonly writer: Writer;

  constructor(folder: string, tell: (event: HostEvent) => void) {
    this.writer = new Writer((failure) => tell({ type: 'saving', failure }));
    const notify = (text: string): void => tell({ type: 'notice', text });
    const vault = { folder, writer: this.writer, notify };
    this.shelf = new Shelf(vault);
    this.settings = new KeptValue(vault, 'settings', settingsSchema, DEFAULT_SETTINGS);
    this.scores = new KeptValue(vault, 'scores', scoreboardSchema, NO_SCORES);
    this.place = new KeptValue<Place>(vault, 'place', placeSchema, { version: 1, game: null });
  }

  /** Every save carries its own scores, so listing also mends a scores file that fell behind. */
  listGames(): Summary[] {
    const games = this.shelf.list();
    void this.scores.keep(games.reduce(recordMerit, this.scores.value));
    return games;
  }

  /** Resolves to whether the game is on the disk. */
  async saveGame(text: string): Promise<boolean> {
    const save = parseSave(text);
    const saved = this.shelf.save(save.id, text);
    await this.scores.keep(recordMerit(this.scores.value, save));
    return saved;
  }

  remember(change: Partial<Place>): Promise<boolean> {
    return this.place.keep({ ...this.place.value, ...change });
  }
}
