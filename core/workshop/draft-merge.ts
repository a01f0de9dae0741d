// How a draft from a backup joins drafts that may hold another version of it.
import { fingerprint } from '../content/fingerprint';
import { freeIdFor, rootIdOf } from '../game/saves/save-merge';
import type { Draft, DraftStamp } from './draft';
import { inverted, spliced } from './text/splice';

type Edits = NonNullable<Draft['edits']>;

/** A draft whose edits were never counted begins a line of its own. */
export function editsOf({ edits, text }: Pick<Draft, 'edits' | 'text'>): Edits {
  return edits ?? { [fingerprint(text)]: 1 };
}

function covers(edits: Edits, others: Edits): boolean {
  return Object.entries(others).every(([spell, count]) => (edits[spell] ?? 0) >= count);
}

function undoesTo({ text, done }: Draft, wanted: string): boolean {
  let earlier = text;
  return done.toReversed().some((step) => (earlier = spliced(earlier, inverted(step))) === wanted);
}

/** Whether `draft` is `other`, or grew out of it. */
function follows(draft: Draft, other: Draft): boolean {
  if (covers(editsOf(draft), editsOf(other))) return true;
  return !other.edits && other.editedAt <= draft.editedAt && undoesTo(draft, other.text);
}

function wasErased(draft: Draft, { id, edits = {}, editedAt }: DraftStamp): boolean {
  if (rootIdOf(id) !== rootIdOf(draft.id)) return false;
  return draft.edits ? covers(edits, draft.edits) : draft.editedAt <= editedAt;
}

export interface DraftDestination {
  /** The drafts whose ids have the same root. */
  readonly relatives: readonly Draft[];
  readonly erased: readonly DraftStamp[];
  readonly isTaken: (id: string) => boolean;
}

/** The draft that should be written, if any. Only edits on both sides make two. */
export function mergeDraft(
  incoming: Draft,
  { relatives, erased, isTaken }: DraftDestination,
): Draft | undefined {
  if (relatives.some((own) => follows(own, incoming))) return undefined;
  const earlier = relatives.find((own) => follows(incoming, own));
  if (earlier) return { ...incoming, id: earlier.id, file: earlier.file };
  if (relatives.some(({ text }) => text === incoming.text)) return undefined;
  if (erased.some((stamp) => wasErased(incoming, stamp))) return undefined;
  // Its author's own file is on another computer.
  return { ...incoming, id: freeIdFor(incoming.id, incoming.text, isTaken), file: undefined };
}
