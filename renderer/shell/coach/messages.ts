import type { Advice, Effort } from '../../../core/game/coach';
import type { Phased, Setup } from '../../../core/game/mode';
import type { Review } from '../../../core/game/review';
import type { Save } from '../../../core/game/save';

export type ToWorker =
  /** Sent once, so that the coach can keep what it has worked out about this game. */
  | { readonly type: 'attend'; readonly mode: string; readonly setup: Setup }
  | { readonly type: 'advise'; readonly position: Phased; readonly effort: Effort }
  | { readonly type: 'review'; readonly save: Save };

export type FromWorker =
  | { readonly type: 'advice'; readonly advice: Advice }
  | { readonly type: 'progress'; readonly percent: number }
  | { readonly type: 'reviewed'; readonly review: Review }
  | { readonly type: 'failed'; readonly cause: string };
