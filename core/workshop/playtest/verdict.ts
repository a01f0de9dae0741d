import type { Edit } from '../text/edits';

/** What became of the games that passed through one room, each as a share of all games. */
export interface RoomFate {
  readonly reached: number;
  readonly lost: number;
}

/** What bots made of a piece. */
export interface Verdict {
  readonly headline: string;
  readonly remarks: readonly string[];
  /** Something that the verdict has found, which the author may want in the piece. */
  readonly offer?: { readonly label: string; readonly edit: Edit };
  /** By the rooms' ids. A room that is absent was never reached. A raid has none. */
  readonly rooms?: ReadonlyMap<string, RoomFate>;
}
