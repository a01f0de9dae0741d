import type * as z from 'zod';
import type { Path } from '../../content/source';
import type { ContentFormat, Mode } from '../../game/mode';
import type { Move, Phased } from '../../game/setup';
import type { KindName } from '../draft';
import type { Guide } from '../guide';
import type { Thing } from '../names';
import type { Keyed } from '../values';

/** Something built in or generated, to begin from a copy of. */
interface Origin {
  readonly label: string;
  readonly options: object;
}

/** A figure of the game that a trial shows as it changes. */
type Reading = readonly [label: string, value: string];

/** How a trial of this kind begins where the author likes, and what it shows of itself. */
export interface TrialRules<Content = unknown, Position extends Phased = Phased> {
  /** The form in which the author says how to begin. It is shown under the key `trial`. */
  readonly startSchema: z.ZodType;
  /** Names that the piece does not have are passed over. `move` is then played first. */
  start(usual: Position, content: Content, start: unknown): { position: Position; move?: Move };
  /** The id of the room that the hero is in. */
  roomOf(position: Position, content: Content): string;
  readings(position: Position, content: Content): Reading[];
}

export type Square = readonly [column: number, row: number];

/** How rooms lie on the map. They are joined by choices, or else by lying side by side. */
export interface MapRules {
  /** The least column and row. */
  readonly firstSquare: number;
  /** Nothing for a room that does not say. */
  squareOf(room: unknown): Square | undefined;
  /** The keys that put a room on this square. */
  keysFor(square: Square): Keyed;
  /** The ids of the rooms that it leads to. */
  linksOf(room: Thing): readonly string[];
  /** What is notable about it, in a word or two. */
  noteOn(room: Thing): string;
  readonly choiceTo?: (id: string, label: string) => Keyed;
}

/** All that the workshop knows of dungeons, of worlds or of raids. */
export interface Kind extends Guide {
  readonly name: KindName;
  readonly mode: Mode;
  /** The file's, which for a raid is not that of the content. */
  readonly schema: z.ZodType;
  readonly format: Pick<ContentFormat<unknown>, 'load'>;
  readonly origins: readonly Origin[];
  /** Keys at the top of the file that have a page to themselves. */
  readonly pages: readonly string[];
  /** What a draft opens on. */
  readonly firstPage: Path;
  readonly map?: MapRules;
  readonly trial?: TrialRules;
}
