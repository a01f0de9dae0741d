import type { Advice } from '../../study/coach';
import type { Review } from '../../study/schema';
import type { Save } from '../../game/saves/save';
import type { Setup } from '../../game/setup';
import type { JobName } from './jobs';
import type { Question } from '../session/session.types';

export type CoachRequest =
  /** Sent once for each setup, so that the coach can keep what it has worked out about this game. */
  | { readonly type: 'attend'; readonly mode: string; readonly setup: Setup }
  | ({ readonly type: 'advise' } & Question)
  | { readonly type: 'review'; readonly save: Save }
  | { readonly type: 'job'; readonly name: JobName; readonly input: unknown };

export type CoachReply =
  | { readonly type: 'advice'; readonly advice: Advice }
  | { readonly type: 'progress'; readonly percent: number }
  | { readonly type: 'reviewed'; readonly review: Review }
  | { readonly type: 'done'; readonly result: unknown }
  | { readonly type: 'failed'; readonly cause: string };

export interface CoachWorker {
  send(request: CoachRequest): void;
  /** Stops any search at once, and frees its memory. */
  stop(): void;
}

export type StartWorker = (hear: (reply: CoachReply) => void) => CoachWorker;
