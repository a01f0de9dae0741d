// The player's own dungeons, worlds and raids: which they are, and which tables are whose.
import * as z from 'zod';
import { fingerprint, FINGERPRINT } from '../content/fingerprint';
import type { ScoreTable } from '../game/scoring';
import { groupsOf } from '../groups';

const print = z.string().regex(FINGERPRINT);
/** It names a file in the data folder, so it can hold nothing that means something in a path. */
export const contentFileSchema = z.string().regex(/^[a-z0-9][a-z0-9-]{0,79}\.yaml$/);

export const editionSchema = z.object({
  mode: z.string(),
  /** Shared by the editions of one piece: those of one title, and one author or play. */
  id: print,
  /** Shared by all that play alike, whatever their words. */
  play: print,
  /** The variant key of each wording that has been met. Together they are one table. */
  tables: z.array(print).min(1),
  /** What its table is called, before any number. */
  label: z.string(),
  title: z.string(),
  author: z.string().optional(),
  blurb: z.string().optional(),
  file: contentFileSchema,
  firstAt: z.number(),
  /** When it was last opened from a file. The latest of a piece is its newest edition. */
  openedAt: z.number(),
  /** It counts while it is later than `openedAt`. The entry stays, to keep its table's name. */
  removedAt: z.number().optional(),
  restoredAt: z.number().optional(),
});
export type Edition = z.infer<typeof editionSchema>;

export const shelfSchema = z.object({ version: z.literal(1), editions: z.array(editionSchema) });
export type Shelf = z.infer<typeof shelfSchema>;

export const EMPTY_SHELF: Shelf = { version: 1, editions: [] };

export function keyOf({ id, play }: Edition): string {
  return `${id}-${play}`;
}

/** Only a player's own content has a fingerprint for its key. */
export function isOwn({ key }: ScoreTable): boolean {
  return FINGERPRINT.test(key);
}

export function isOffered({ openedAt, removedAt = 0, restoredAt = 0 }: Edition): boolean {
  return Math.max(openedAt, restoredAt) >= removedAt;
}

/** A file's name ends in the fingerprint of its text, so any change to it shows. */
export function isIntact({ file }: Edition, text: string): boolean {
  return file.endsWith(`-${fingerprint(text)}.yaml`);
}

function newestFirst(one: Edition, other: Edition): number {
  return other.openedAt - one.openedAt || one.file.localeCompare(other.file, 'en');
}

/** Later than all that is on the shelf, even if the clock has been put back. */
export function nextMoment({ editions }: Shelf, now: number): number {
  const moments = editions.flatMap((one) => [one.openedAt, one.removedAt, one.restoredAt]);
  return moments.reduce<number>((most, moment = 0) => Math.max(most, moment + 1), now);
}

function joined(one: Edition, other: Edition, preferred?: Edition): Edition {
  const latest = (moment: 'removedAt' | 'restoredAt'): number | undefined =>
    Math.max(one[moment] ?? 0, other[moment] ?? 0) || undefined;
  return {
    ...([one, other].find((each) => each === preferred) ??
      (newestFirst(one, other) <= 0 ? one : other)),
    openedAt: Math.max(one.openedAt, other.openedAt),
    tables: [...new Set([...one.tables, ...other.tables])].sort(),
    firstAt: Math.min(one.firstAt, other.firstAt),
    removedAt: latest('removedAt'),
    restoredAt: latest('restoredAt'),
  };
}

/** Of two wordings of one edition the later stays, unless the other is `preferred`. */
export function withEditions(
  shelf: Shelf,
  editions: readonly Edition[],
  preferred?: Edition,
): Shelf {
  const groups = groupsOf([...shelf.editions, ...editions], keyOf);
  const merged = groups.map((same) => same.reduce((one, other) => joined(one, other, preferred)));
  return { ...shelf, editions: merged.sort(newestFirst) };
}

/** A mode's pieces, the one opened last first, each as its editions from the newest back. */
export function piecesOf({ editions }: Shelf, mode: string): Edition[][] {
  const offered = editions.filter((edition) => edition.mode === mode && isOffered(edition));
  return groupsOf(offered, ({ id }) => id);
}

/** "edition 2", or nothing for a piece that has only one. */
export function editionName({ editions }: Shelf, edition: Edition): string | undefined {
  const all = editions.filter(({ id }) => id === edition.id);
  const earlier = all.filter(({ firstAt }) => firstAt < edition.firstAt);
  return all.length > 1 ? `edition ${earlier.length + 1}` : undefined;
}

function playingAlike({ editions }: Shelf, mode: string, { key }: ScoreTable): Edition[] {
  const ofMode = editions.filter((edition) => edition.mode === mode);
  const play = ofMode.find(({ tables }) => tables.includes(key))?.play;
  return ofMode.filter((edition) => edition.play === play);
}

export function isShelved(shelf: Shelf, mode: string, variant: ScoreTable): boolean {
  return playingAlike(shelf, mode, variant).length > 0;
}

/** The newest edition of the piece that this variant was played on, and not of another that plays alike. */
export function newestEdition(
  shelf: Shelf,
  mode: string,
  variant: ScoreTable,
): Edition | undefined {
  const played = playingAlike(shelf, mode, variant).filter(({ tables }) =>
    tables.includes(variant.key),
  );
  const ids = new Set(played.map(({ id }) => id));
  return shelf.editions.find((edition) => ids.has(edition.id) && isOffered(edition));
}

/** The one table that all wordings of an edition share, under its latest title. */
export function sharedVariant(shelf: Shelf, mode: string, variant: ScoreTable): ScoreTable {
  const [edition] = isOwn(variant) ? playingAlike(shelf, mode, variant) : [];
  if (!edition) return variant;
  const label = [edition.label, editionName(shelf, edition)].filter(Boolean).join(', ');
  return { key: `edition-${edition.play}`, label };
}
