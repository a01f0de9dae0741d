// What the app knows of the workshop before it has loaded.
import type { AnyStateMachine } from 'xstate';
import type { Edition } from '../records/shelf';
import type { KindName } from '../workshop/draft';

/** Where the draft that is to be opened comes from. */
export type DraftSource =
  | { readonly from: 'drafts'; readonly id: string }
  | { readonly from: 'template'; readonly kind: KindName | 'story' }
  /** The author is asked which. */
  | { readonly from: 'file' }
  | { readonly from: 'shelf'; readonly edition: Edition }
  /** Of this content, or else of what the options make. */
  | {
      readonly from: 'copy';
      readonly modeId: string;
      readonly options?: object;
      readonly content?: unknown;
    };

/** The workshop's chart, with its ports. It takes a `DraftSource`, if any, as `input.source`. */
export type WorkshopChart = AnyStateMachine;
