import type { Notice } from '../../app/app.types';
import type { SessionNews } from '../../app/session/session.types';
import type { Path, Problem, Range } from '../../content/source';
import type { Game } from '../../game/game';
import type { Draft, DraftSummary } from '../draft';
import type { Inspection } from '../jobs';
import type { Kind } from '../kinds/kind';
import type { Verdict } from '../playtest/verdict';
import type { Edit } from '../text/edits';
import type { Manuscript } from '../text/manuscript';

export type EditorEvent =
  | ({ readonly type: 'refuseName' } & RefusedName)
  | { readonly type: 'forgetName' }
  | SessionNews
  /** From a form. With `goTo`, the author is then taken to that field or page. */
  | { readonly type: 'edit'; readonly edits: readonly Edit[]; readonly goTo?: Path }
  /** From a form: a word is picked, which may give a thing another type. */
  | { readonly type: 'pick'; readonly tagPath: Path; readonly word: string }
  /** From the text. */
  | { readonly type: 'type'; readonly text: string }
  | { readonly type: 'undo' | 'redo' | 'showForms' | 'showText' }
  /** `select` turns to a page, `focus` moves the focus to a field, and `goTo` does both. */
  | { readonly type: 'select' | 'focus' | 'goTo'; readonly path: Path }
  | { readonly type: 'goToProblem'; readonly problem: Problem }
  /** Raised for the other regions. */
  | { readonly type: 'textChanged' | 'inspected' }
  | { readonly type: 'restartTrial' }
  | { readonly type: 'editStart'; readonly edits: readonly Edit[] }
  | { readonly type: 'playtest' | 'dismissPlaytest' }
  | { readonly type: 'playtestProgress'; readonly percent: number }
  | { readonly type: 'share' | 'publish' | 'playForReal' | 'saveToFile' }
  /** Without a name, the copy is a draft like any other. */
  | { readonly type: 'keepCopy'; readonly name?: string }
  | { readonly type: 'goBack'; readonly id: string }
  | { readonly type: 'wentBack'; readonly text: string }
  /** What the author's own file holds now, by another's doing or by ours. */
  | { readonly type: 'fileRead' | 'fileWritten'; readonly name: string; readonly text: string }
  | { readonly type: 'resolve'; readonly keep: 'draft' | 'file' }
  | { readonly type: 'notice'; readonly notice: Notice };

/** Where the focus is wanted. Each wish is a new object, so the same place can be asked for twice. */
interface Spot {
  readonly path?: Path;
  readonly range?: Range;
}

/** A verdict, with the version of the piece that it is about. */
export type Judged = Verdict & { readonly content: unknown };

/** A name that was typed and could not be taken. It stays in its field, to be mended. */
interface RefusedName {
  readonly path: Path;
  readonly name: string;
  readonly why: string;
}

export interface EditorContext {
  readonly refusedName?: RefusedName | undefined;
  readonly kind: Kind;
  readonly draft: Draft;
  /** The version that main was last given. */
  readonly saved: Draft;
  /** The host's time, as last read. */
  readonly now: number;
  /** The draft's text as the forms see it. It is not kept up while the text is shown. */
  readonly manuscript?: Manuscript;
  /** The field, or the text, that was last typed in. */
  readonly typingIn?: string;
  readonly selected: Path;
  readonly spot?: Spot;
  /** With the text that it is about, which may be a moment old. */
  readonly inspection?: Inspection & { readonly text: string };
  /** The latest version of the piece that could be played. */
  readonly content?: unknown;
  /** How the trial begins, under the key `trial`. */
  readonly start: unknown;
  readonly restarts: number;
  readonly versions?: readonly DraftSummary[];
  /** The trial as the author last played it, which each new version retraces. */
  readonly played?: Game;
  readonly trial?: Game;
  readonly percent?: number;
  readonly verdict?: Judged;
  /** The file's text, while it and the draft have both changed. */
  readonly rival?: { readonly name: string; readonly text: string };
}
