// A piece in the making, as it is stored: its text, broken or not, and the way back through its changes.
import * as z from 'zod';
import { gameIdSchema } from '../game/saves/save';
import { inverted, spliceBetween, spliced, type Splice } from './text/splice';

export const DRAFT_VERSION = 1;
/** Well over the limit of a file, so that what is pasted in can be cut down again. */
export const MAX_DRAFT_SIZE = 16_000_000;

const LONGEST_TITLE = 200;
/** Typing in one place with no longer pause than this is one step. */
const TYPING_PAUSE_MS = 1500;

export const KIND_NAMES = ['dungeon', 'world', 'raid'] as const;
export type KindName = (typeof KIND_NAMES)[number];

export const spliceSchema = z.object({
  at: z.int().min(0),
  removed: z.string(),
  inserted: z.string(),
});

const spareSchema = z.object({
  /** The thing's id, and where the value with the type is. */
  owner: z.string(),
  path: z.array(z.union([z.string(), z.int()])),
  values: z.record(z.string(), z.unknown()),
});
export type Spare = z.infer<typeof spareSchema>;

export const draftSchema = z.object({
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
  /** For a copy that was kept as a version: the draft that it is of, and what the author called it. */
  kept: z.object({ of: gameIdSchema, name: z.string() }).optional(),
  /** How many changes each spell of editing has made. Of two versions, the later has all the other's. */
  edits: z.record(z.string(), z.int().min(1)).optional(),
  /** What things had written in them before their type was changed. */
  spare: z.array(spareSchema).optional(),
});
export type Draft = z.infer<typeof draftSchema>;
export type DraftSummary = Pick<
  Draft,
  'id' | 'kind' | 'title' | 'editedAt' | 'file' | 'isDeleted' | 'kept'
>;

/** Enough to tell which of two versions of a draft is the later. */
export const draftStampSchema = draftSchema.pick({ id: true, editedAt: true, edits: true });
export type DraftStamp = z.infer<typeof draftStampSchema>;

const stackChangeSchema = z.object({ dropped: z.int().min(0), added: z.array(spliceSchema) });
export type StackChange = z.infer<typeof stackChangeSchema>;

/** A draft is saved at every key and its history has no limit, so only the change to that travels. */
export const draftChangeSchema = draftSchema
  .omit({ edits: true })
  .extend({ done: stackChangeSchema, undone: stackChangeSchema });
export type DraftChange = z.infer<typeof draftChangeSchema>;

function stackChange(before: readonly Splice[], after: readonly Splice[]): StackChange {
  const kept = after.findLastIndex((step, index) => step === before[index]) + 1;
  return { dropped: before.length - kept, added: after.slice(kept) };
}

export function changeBetween(before: Draft | undefined, after: Draft): DraftChange {
  return {
    ...after,
    done: stackChange(before?.done ?? [], after.done),
    undone: stackChange(before?.undone ?? [], after.undone),
  };
}

/** Found without parsing, so that a broken text has a title too. */
export function titleIn(text: string): string {
  const written = /^title *: *(?:"(.*)"|'(.*)'|(.*?))(?: +#.*)?$/im.exec(text)?.slice(1).join('');
  return (written?.replaceAll('\\"', '"').trim() ?? '').slice(0, LONGEST_TITLE) || 'Untitled';
}

export function newDraft(
  draft: Pick<Draft, 'id' | 'kind' | 'editedAt' | 'text' | 'file' | 'kept'>,
): Draft {
  return { version: DRAFT_VERSION, ...draft, title: titleIn(draft.text), done: [], undone: [] };
}

/** A slice of a string keeps all of that string in memory, which for a draft may be megabytes. */
function detached(step: Splice): Splice {
  return JSON.parse(JSON.stringify(step)) as Splice;
}

/** With `isTypedOn`, the change is in the same field as the last, and may join its step. */
export function withText(draft: Draft, text: string, at: number, isTypedOn = false): Draft {
  if (text === draft.text) return draft;
  const last = draft.done.at(-1);
  const joins = last && isTypedOn && at - draft.editedAt < TYPING_PAUSE_MS;
  const step = spliceBetween(joins ? spliced(draft.text, inverted(last)) : draft.text, text);
  const done = [...draft.done.slice(0, joins ? -1 : undefined), detached(step)];
  return { ...draft, text, editedAt: at, done, undone: [] };
}

export function undone(draft: Draft, at: number): Draft {
  const step = draft.done.at(-1);
  if (!step) return draft;
  const text = spliced(draft.text, inverted(step));
  const done = draft.done.slice(0, -1);
  return { ...draft, text, editedAt: at, done, undone: [...draft.undone, step] };
}

export function redone(draft: Draft, at: number): Draft {
  const step = draft.undone.at(-1);
  if (!step) return draft;
  const text = spliced(draft.text, step);
  const done = [...draft.done, step];
  return { ...draft, text, editedAt: at, done, undone: draft.undone.slice(0, -1) };
}

/** What a merge makes of a draft. One that was edited on both sides is `forked`. */
export type DraftFate = 'added' | 'advanced' | 'known' | 'forked' | 'deleted';
