import type { AnyActorRef, AnyStateMachine } from 'xstate';
import type { BackupFile, HostEvent, Library, OpenedFiles } from '../bridge';
import type { Loaded, Problem, SourceFile } from '../content/source';
import type { Game } from '../game/game';
import type { Summary } from '../game/saves/save';
import type { Setup } from '../game/setup';
import type { Edition } from '../records/shelf';
import type { Settings } from '../settings';
import type { Command } from '../shortcuts';
import type { Accuracies } from '../study/accuracies';
import type { Answered, Puzzle } from './session/drill.machine';
import type { SessionNews } from './session/session.types';
import type { CoachReply } from './worker/coach-protocol';
import type { DraftSource } from './workshop';

/** What the player picked on a new-game form. */
export interface Choices {
  readonly options?: unknown;
  /** In place of the built-in content. */
  readonly content?: unknown;
  /** Typed by the player. */
  readonly seed?: string;
}

/** Where the game that is to be opened comes from. */
export type GameSource =
  /** Today's, unless an earlier date is given. */
  | {
      readonly from: 'daily';
      readonly modeId: string;
      readonly date?: string;
      readonly slot?: string;
    }
  /** The puzzle in hand, or else the next for this player. */
  | { readonly from: 'puzzles'; readonly modeId: string; readonly idea?: string | undefined }
  | { readonly from: 'form'; readonly modeId: string; readonly choices: Choices }
  | { readonly from: 'library'; readonly id: string }
  /** A game that is loaded already: itself, another like it, or a branch from its cursor. */
  | { readonly from: 'memory' | 'again' | 'branch'; readonly game: Game };

/** Work on the library or the player's files, which goes on beside whatever is on the screen. */
export type Task =
  | { readonly type: 'rename'; readonly id: string; readonly name: string }
  | { readonly type: 'copy' | 'delete'; readonly summary: Summary }
  | { readonly type: 'undelete' | 'exportSaved' | 'markAssisted'; readonly id: string }
  | { readonly type: 'remove'; readonly ids: readonly string[] }
  | { readonly type: 'backUp' }
  | { readonly type: 'export'; readonly game: Game }
  | { readonly type: 'unshelve' | 'reshelve'; readonly edition: Edition }
  | { readonly type: 'copyDay'; readonly date: string }
  | { readonly type: 'copySeed'; readonly seed: string }
  | { readonly type: 'chooseFiles'; readonly kind: 'files' | 'folder' };

export interface Notice {
  readonly text: string;
  /** It goes when the player moves to another screen; any other stays until it is dismissed. */
  readonly passing?: true;
  /** The id of the game that it speaks of. It goes when that game is left. */
  readonly gameId?: string;
  readonly action?: { readonly label: string; readonly task: Task };
}

export type PostedNotice = Notice & { readonly id: number };

/** A look into an unfinished game, which waits until the player agrees to its being assisted. */
export interface Spoiler {
  readonly way: 'study' | 'branch' | 'copy' | 'seed' | 'fork';
  readonly summary: Summary;
  readonly event: AppEvent;
}

/** What a dialog is about. `kind` is the name of its state. */
export type Dialog =
  | { readonly kind: 'settings' | 'keys' | 'about' | 'help' | 'chooseMode' | 'firstHint' }
  | {
      readonly kind: 'opened';
      readonly modeId: string;
      readonly files: readonly SourceFile[];
      /** What the mode's format made of the files. */
      readonly loaded?: Loaded<unknown>;
      readonly isFromShelf?: true;
      /** For files that the player has to sort out. */
      readonly importChart?: AnyStateMachine | undefined;
    }
  | { readonly kind: 'problems'; readonly problems: readonly Problem[] }
  /** A mode's own account of a game, such as the raid's battle report. */
  | { readonly kind: 'report'; readonly game: Game }
  | ({ readonly kind: 'assist' } & Spoiler)
  | { readonly kind: 'remove'; readonly games: readonly Summary[] }
  | { readonly kind: 'rename'; readonly summary: Summary };

/** A key or a button that means whatever the screen has bound to one of its names. */
export interface Press {
  readonly type: 'press';
  /** The most particular first. */
  readonly names: readonly string[];
  readonly isRepeat: boolean;
}

/** What the player means, whichever key, button or menu they used. */
export type Intent =
  | { readonly type: Command }
  | Press
  /** One step out: from a dialog or a drill, or else to the hall. */
  | { readonly type: 'leave' }
  | { readonly type: 'files'; readonly opened: OpenedFiles }
  | { readonly type: 'closing' };

/** A long job that the player is waiting for. */
interface Work {
  readonly label: string;
  readonly percent?: number;
}

/** What work that is under way tells the chart. */
export type Report =
  | { readonly type: 'listed'; readonly summary: Summary }
  | { readonly type: 'unlisted'; readonly id: string }
  | { readonly type: 'libraryChanged'; readonly library: Partial<Library> }
  /** With no work, it is done. */
  | { readonly type: 'working'; readonly work?: Work }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'showDialog'; readonly dialog: Dialog }
  | { readonly type: 'changeSettings'; readonly change: Partial<Settings> }
  /** Takes effect at once or, while the app is busy, in the order in which it came. */
  | { readonly type: 'input'; readonly intent: Intent };

/** What the chart's regions tell each other. */
type Raised =
  | { readonly type: 'resume'; readonly id: string }
  | { readonly type: 'opened'; readonly game: Game }
  | { readonly type: 'roomReady'; readonly modeId: string }
  | { readonly type: 'showForm'; readonly dialog: Dialog }
  | { readonly type: 'notOpened' | 'screenChanged' | 'conditionsChanged' };

export type AppEvent =
  | Intent
  | Report
  | SessionNews
  | CoachReply
  | Answered
  | Extract<HostEvent, { type: 'saving' }>
  | { readonly type: 'openEdition'; readonly edition: Edition }
  | { readonly type: 'play' | 'study'; readonly source: GameSource }
  | { readonly type: 'editInWorkshop'; readonly draft: DraftSource }
  | { readonly type: 'enterDoor'; readonly modeId: string }
  | { readonly type: 'room'; readonly modeId: string }
  | { readonly type: 'turnPage'; readonly chapter: string | undefined }
  | { readonly type: 'openDay'; readonly date: string }
  | { readonly type: 'merge'; readonly incoming: Incoming }
  /** In the study: into "find the better move", and back. */
  | { readonly type: 'find' | 'browse' }
  | { readonly type: 'drillMistakes' }
  | { readonly type: 'closeDialog' }
  /** The two ways to close the window on moves that could not be saved. */
  | { readonly type: 'closeAnyway' | 'backUpAndClose' }
  /** Yes, to what the open dialog asks. */
  | { readonly type: 'confirm' }
  | { readonly type: 'task'; readonly task: Task }
  | { readonly type: 'dismiss'; readonly id: number }
  | { readonly type: 'attention'; readonly isAway: boolean }
  | Raised;

/** What the app emits, for the window to act on. */
export type AppNews = Press | { readonly type: 'happened'; readonly game: Game };

/** The library is main's. The game in play joins the list here when it is left. */
export interface AppContext extends Library {
  readonly version: string;
  readonly locale?: string;
  readonly settings: Settings;
  /** The game that the next launch opens. */
  readonly place: string | null;
  /** The draft that was open when the app was last closed. */
  readonly draft?: string;
  /** What the workshop is to open with, and its running chart. */
  readonly draftSource?: DraftSource;
  readonly workshop?: AnyActorRef;
  /** The room that was entered last, and the setup of its game if the player came from one. */
  readonly room?: { readonly modeId: string; readonly last: Setup | undefined };
  /** The mode whose page of the chronicle is open. Without one it shows the trophies. */
  readonly chapter?: string | undefined;
  /** The day whose games Today shows. Without one it is today. */
  readonly day?: string | undefined;
  readonly importer?: AnyActorRef;
  readonly opening?: {
    readonly source: GameSource;
    readonly into: 'playing' | 'study';
    readonly door: string | undefined;
  };
  /** The game in play, or the one being studied. */
  readonly game?: Game;
  /** The coach is asked for game by game: it never follows the player into another. */
  readonly coachedGameId?: string;
  readonly isAway: boolean;
  /** The local date, as last read. */
  readonly today: string;
  /** What the open dialog is about. */
  readonly subject?: Dialog;
  /** The latest word on the review of the game that is being studied. */
  readonly review?: CoachReply;
  readonly puzzles: readonly Puzzle[];
  readonly accuracies?: Accuracies;
  /** Why nothing is being saved. */
  readonly savingFailure?: string;
  readonly work?: Work;
  readonly notices: readonly PostedNotice[];
  readonly held: readonly Intent[];
}

/** Saves, as their text, and backups, all found sound. */
export interface Incoming {
  readonly saves: readonly string[];
  readonly backups: readonly BackupFile[];
}

/** What opened files turn out to be. */
export type FilesRead = { readonly dialog: Dialog } | { readonly incoming: Incoming };
