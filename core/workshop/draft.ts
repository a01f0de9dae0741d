// A piece in the making, as it is stored: its text, broken or not, and the way back through its changes.
import * as z from 'zod';
import { gameIdSchema } from '../game/save';
import { parseStored } from '../game/stored';
import { inverted, spliceBetween, spliced, type Splice } from './text/splice';

const DRAFT_VERSION = 1;
/** Well over the limit of a file, so that what is pasted in can be cut down again. */
export const MAX_DRAFT_SIZE = 4_000_000;

const LONGEST_TITLE = 200;
const MOST_STEPS = 500;
/** The history is written with every change, so its oldest steps go once it holds this much text. */
const MOST_HISTORY = 200_000;
/** Typing in one place with no longer pause than this is one step. */
const TYPING_PAUSE_MS = 1500;

export const KIND_NAMES = ['dungeon', 'world', 'raid'] as const;
export type KindName = (typeof KIND_NAMES)[number];

const spliceSchema = z.object({ at: z.int().min(0), removed: z.string(), inserted: z.string() });

const draftSchema = z.object({
  version: z.literal(DRAFT_VERSION),
  id: gameIdSchema,
  kind: z.enum(KIND_NAMES),
  title: z.string(),
  editedAt: z.number(),
  text: z.string(),
  /** Oldest first. */
  done: z.array(spliceSchema),
  undone: z.array(spliceSchema),
  /** The author's own file, and the fingerprint of its text when the two last agreed. */
  file: z.object({ name: z.string(), agreed: z.string() }).optional(),
  isDeleted: z.boolean().optional(),
});
export type Draft = z.infer<typeof draftSchema>;
export type DraftSummary = Omit<Draft, 'version' | 'text' | 'done' | 'undone'>;

export function parseDraft(text: string): Draft {
  return parseStored(text, draftSchema, DRAFT_VERSION);
}

export function summaryOfDraft({
  id,
  kind,
  title,
  editedAt,
  file,
  isDeleted,
}: Draft): DraftSummary {
  return { id, kind, title, editedAt, file, isDeleted };
}

/** Found without parsing, so that a broken text has a title too. */
export function titleIn(text: string): string {
  const written = /^title *: *(?:"(.*)"|'(.*)'|(.*?))(?: +#.*)?$/im.exec(text)?.slice(1).join('');
  return (written?.replaceAll('\\"', '"').trim() ?? '').slice(0, LONGEST_TITLE) || 'Untitled';
}

export function newDraft(draft: Pick<Draft, 'id' | 'kind' | 'editedAt' | 'text' | 'file'>): Draft {
  return { version: DRAFT_VERSION, ...draft, title: titleIn(draft.text), done: [], undone: [] };
}

function trimmed(steps: readonly Splice[]): Splice[] {
  let size = 0;
  const lastDropped = steps.slice(0, -1).findLastIndex(({ removed, inserted }) => {
    size += removed.length + inserted.length;
    return size > MOST_HISTORY;
  });
  return steps.slice(lastDropped + 1).slice(-MOST_STEPS);
}

/** With `isTypedOn`, the change is in the same field as the last, and may join its step. */
export function withText(draft: Draft, text: string, at: number, isTypedOn = false): Draft {
  if (text === draft.text) return draft;
  const last = draft.done.at(-1);
  const joins = last && isTypedOn && at - draft.editedAt < TYPING_PAUSE_MS;
  const step = spliceBetween(joins ? spliced(draft.text, inverted(last)) : draft.text, text);
  const done = trimmed([...draft.done.slice(0, joins ? -1 : undefined), step]);
  return { ...draft, text, editedAt: at, done, undone: [] };
}

export function undone(draft: Draft, at: number): Draft {
  const step = draft.done.at(-1);
  if (!step) return draft;
  const [text, done] = [spliced(draft.text, inverted(step)), draft.done.slice(0, -1)];
  return { ...draft, text, editedAt: at, done, undone: [...draft.undone, step] };
}

export function redone(draft: Draft, at: number): Draft {
  const step = draft.undone.at(-1);
  if (!step) return draft;
  const [text, done] = [spliced(draft.text, step), [...draft.done, step]];
  return { ...draft, text, editedAt: at, done, undone: draft.undone.slice(0, -1) };
}
