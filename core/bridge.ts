// The whole contract between the renderer and main. Nothing in it is a path.
import * as z from 'zod';
import type { Problem, SourceFile } from './content/source';
import { gameIdSchema, MAX_SAVE_SIZE, type Summary } from './game/saves/save';
import type { Merge } from './game/saves/save-merge';
import { clipped } from './game/words';
import { scoreboardSchema, type Scoreboard } from './records/scores';
import { contentFileSchema, editionSchema, type Shelf } from './records/shelf';
import { settingsSchema, type Settings } from './settings';
import type { Command } from './shortcuts';
import { accuraciesSchema } from './study/accuracies';
import { deckSchema } from './study/deck';
import { reviewSchema } from './study/schema';
import { draftChangeSchema, type DraftFate, type DraftSummary } from './workshop/draft';

/** Every runtime has it, but the language's own types do not. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

export const MAX_FILES_AT_ONCE = 200;
/** A file's name may have 255 bytes, and a letter may take three. */
const LONGEST_FILE_STEM = 75;

/** Leaves out the last good copy and the half-written version of a file that is there itself. */
export function withoutSpares<File>(
  files: readonly File[],
  nameOf: (file: File) => string,
): File[] {
  const names = new Set(files.map(nameOf));
  return files.filter(
    (file) => !names.has(/^(.+\.json)(\.bak|\.tmp)+$/.exec(nameOf(file))?.[1] ?? ''),
  );
}

/** A backup is gzipped. Nothing else that the app opens is packed. */
export function looksLikeBackup(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

const nothing = z.undefined();
const bytesSchema = z
  .custom<Uint8Array>((bytes) => bytes instanceof Uint8Array)
  .refine((bytes) => bytes.length <= MAX_SAVE_SIZE + 1);
const rawFileSchema = z.strictObject({ name: z.string().max(300), bytes: bytesSchema });
const backupFileSchema = z.strictObject({ name: z.string().max(300), ticket: z.uuid() });
/** A backup that the player has opened. Main alone knows where it is. */
export type BackupFile = z.infer<typeof backupFileSchema>;
const bareFileName = z.string().regex(/^[^\p{Cc}/\\:*?"<>|.][^\p{Cc}/\\:*?"<>|]{0,119}$/u);

/** What the renderer may ask, with the shape that main checks. */
export const requestSchemas = {
  launch: nothing,
  /** A save travels as its JSON text, which crosses the bridge far faster than an object. */
  saveGame: z.string().max(MAX_SAVE_SIZE),
  loadGame: gameIdSchema,
  /** For a save that its mode found unsound: sets it aside, and loads its last good copy. */
  recoverGame: z.strictObject({ id: gameIdSchema, cause: z.string().max(500) }),
  /** For a save that is about to be rebuilt: sets a copy of it aside. */
  preserveGame: gameIdSchema,
  deleteGame: gameIdSchema,
  undeleteGame: gameIdSchema,
  /** Erases deleted games. Their scores stay. */
  removeGames: z.array(gameIdSchema),
  /** Saves from elsewhere, each already replayed by its mode. */
  importGames: z.array(z.string().max(MAX_SAVE_SIZE)).max(MAX_FILES_AT_ONCE),
  /** The texts of saves, deleted ones too, with no mending and no notice. */
  peekGames: z.array(gameIdSchema),
  mergeScores: scoreboardSchema,
  loadReview: gameIdSchema,
  saveReview: z.strictObject({ id: gameIdSchema, review: reviewSchema }),
  /** The deck of mistakes and the record of accuracies. */
  loadProgress: nothing,
  mergeProgress: z.strictObject({ deck: deckSchema, accuracies: accuraciesSchema }),
  /** A new edition or a change to one, with its file's text if that is new too. */
  shelve: z.strictObject({
    edition: editionSchema,
    text: z.string().max(MAX_SAVE_SIZE).optional(),
  }),
  loadContent: contentFileSchema,
  exportBackup: nothing,
  /** The next piece of a backup that was dropped, under a ticket that the page has made up. */
  receiveBackup: z.strictObject({ ticket: z.uuid(), bytes: bytesSchema }),
  checkBackup: backupFileSchema,
  mergeBackup: backupFileSchema,
  /** The game to open at the next launch, or null for the hall. */
  rememberPlace: gameIdSchema.nullable(),
  saveSettings: settingsSchema,
  chooseFiles: z.enum(['files', 'folder']),
  /** What was dropped, and the pictures that saves among it refer to. */
  decodeFiles: z.strictObject({
    files: z.array(rawFileSchema).max(MAX_FILES_AT_ONCE + 1),
    pictures: z.array(z.string().max(MAX_SAVE_SIZE)),
  }),
  exportFile: z.strictObject({ name: bareFileName, bytes: z.instanceof(Uint8Array) }),
  listDrafts: nothing,
  loadDraft: gameIdSchema,
  saveDraft: draftChangeSchema,
  markDraft: z.strictObject({ id: gameIdSchema, isDeleted: z.boolean() }),
  /** Removes a deleted draft for good. */
  eraseDraft: gameIdSchema,
  /** The draft to open at the next launch, whose file is watched meanwhile. */
  enterDraft: gameIdSchema.nullable(),
  /** Asks for a file of the author's own, for a new draft with this id. */
  linkDraft: gameIdSchema,
  /** To the draft's own file. If it has none yet, the author is asked where that should be. */
  writeDraftFile: z.strictObject({ id: gameIdSchema, name: bareFileName }),
  shareDraft: z.strictObject({ id: gameIdSchema, name: bareFileName }),
  publishDraft: z.strictObject({ id: gameIdSchema, name: bareFileName }),
  copyText: z.string().max(1000),
  zoom: z.enum(['in', 'out', 'reset']),
  /** The page is drawn and hears events. */
  listening: nothing,
  readyToClose: nothing,
  closeAnyway: nothing,
};

export type Channel = keyof typeof requestSchemas;
export type Request<Name extends Channel> = z.infer<(typeof requestSchemas)[Name]>;

/** Makes a bare file name of whatever is suggested. */
export function exportRequest(
  suggestedName: string,
  contents: string | Uint8Array,
): Request<'exportFile'> {
  const safe = suggestedName.replace(/[\p{Cc}/\\:*?"<>|]|^\./gu, '-');
  const extension = /\.[\w-]{1,20}$/.exec(safe)?.[0] ?? '';
  const name =
    clipped(safe.slice(0, safe.length - extension.length), LONGEST_FILE_STEM) + extension;
  const bytes =
    typeof contents === 'string' ? new TextEncoder().encode(contents) : new Uint8Array(contents);
  return { name, bytes };
}

export interface Library {
  readonly games: readonly Summary[];
  readonly deleted: readonly Summary[];
  /** The games that were removed for good. */
  readonly removed: readonly (Pick<Summary, 'id' | 'mode' | 'seed'> & { createdAt?: number })[];
  readonly scores: Scoreboard;
  readonly shelf: Shelf;
}

export interface Launch extends Library {
  readonly settings: Settings;
  readonly place: string | null;
  /** The draft that was open in the workshop. */
  readonly draft?: string;
  readonly version: string;
  /** The system's, for dates. The app itself is always in English. */
  readonly locale: string;
}

export interface RawFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface OpenedFiles {
  readonly files: readonly SourceFile[];
  readonly problems: readonly Problem[];
  /** Not yet read: the window has each checked, and merged once no game is open. */
  readonly backups?: readonly BackupFile[];
}

/** What became of a save that was imported or merged. `id` is the game that now holds its moves. */
export interface Arrival {
  readonly kind: Merge['kind'] | 'removed';
  readonly id: string;
}

export interface BackupWritten {
  readonly name: string;
  /** What could not be read, in words that can follow "without". */
  readonly leftOut: readonly string[];
}

export interface MergedBackup {
  readonly games: Readonly<Record<Arrival['kind'], number>>;
  /** How many were added or brought up to date. */
  /** Deleted ones are not counted. */
  readonly drafts: Partial<Record<DraftFate, number>>;
  readonly settings: Settings;
  /** Why it stopped before the end. */
  readonly failure?: string | undefined;
}

/** Where an answer is `false` or null, main has told the player why in a notice. */
interface Answers {
  /** A `Launch` as JSON text, like a save and for the same reason. */
  launch: string;
  /** Resolves once the save is on the disk, or could not be put there. */
  saveGame: boolean;
  loadGame: string | null;
  recoverGame: string | null;
  /** Its last good copy, if it has one. */
  preserveGame: string | null;
  loadProgress: Request<'mergeProgress'>;
  peekGames: string[];
  shelve: Shelf;
  loadContent: string | null;
  deleteGame: boolean;
  /** Also null when no such game was deleted. */
  undeleteGame: Summary | null;
  importGames: Arrival[];
  /** Also null when the player cancels. */
  exportBackup: BackupWritten | null;
  /** Why it cannot be merged. */
  checkBackup: string | null;
  mergeBackup: MergedBackup;
  chooseFiles: OpenedFiles;
  decodeFiles: OpenedFiles;
  /** Also false when the player cancels. */
  exportFile: boolean;
  listDrafts: DraftSummary[];
  loadDraft: string | null;
  /** A file that already has a draft comes with that one's id. Null when the author cancels. */
  linkDraft: (SourceFile & { readonly id: string }) | Problem | null;
  /** What the file now holds: the draft, or another's change, which is not written over. */
  writeDraftFile: (SourceFile & { readonly isOurs: boolean }) | Problem | null;
  shareDraft: boolean;
  publishDraft: boolean;
  /** Why moves are still unsaved, in which case the window has been left open. */
  readyToClose: string | null;
}
export type Answer<Name extends Channel> = Name extends keyof Answers ? Answers[Name] : unknown;

/** What main may tell the renderer. */
export type HostEvent =
  | { readonly type: 'command'; readonly command: Command }
  | { readonly type: 'files'; readonly opened: OpenedFiles }
  /** Games have come or gone other than by being played. */
  | { readonly type: 'library'; readonly library: Library }
  /** Sent at an ending and on leaving a game, not at every rise of a score. */
  | { readonly type: 'scores'; readonly scores: Scoreboard }
  /** What the open draft's own file holds. */
  | {
      readonly type: 'draftFile';
      readonly id: string;
      readonly name: string;
      readonly text: string;
    }
  | { readonly type: 'notice'; readonly text: string }
  /** `failure` is why nothing is being saved, and null once the disk has caught up. */
  | { readonly type: 'saving'; readonly failure: string | null }
  /** How far the writing, checking or merging of a backup has got. */
  | { readonly type: 'progress'; readonly percent: number }
  | { readonly type: 'closing' };

export interface Bridge {
  ask<Name extends Channel>(channel: Name, request: Request<Name>): Promise<Answer<Name>>;
  listen(listener: (event: HostEvent) => void): () => void;
}

/** The preload may load no schemas, so it takes only these names, as types. */
export type WireName = 'emberhall:ask' | 'emberhall:event';
