import { sumBy } from 'es-toolkit';
import type { Path } from '../content/source';
import { referring } from './changes';
import type { Kind } from './kinds/kind';
import { membersOf } from './names';
import { editedValue, set, type Edit } from './text/edits';
import { isSamePath, itemsOf, textOf, valueAt } from './values';

// What an author does to a piece's writing as a whole: links, finding, replacing and counting.

const LINK = /\[\[([^[\]\n]+)\]\]/;

/** `[[Cellar]]`, `[[Open the door->Cellar]]`, `[[Open the door|Cellar]]` or `[[Cellar<-Open the door]]`. */
function readLink(link: string): { label: string; room: string } {
  const [label = '', room = label] = link.includes('<-')
    ? link.split('<-').reverse()
    : link.split(/->|\|/);
  return { label: label.trim(), room: room.trim() };
}

/** A link that is part of a sentence leaves its words behind. So does one that is all there is, as a room must say something. */
function withoutLink(text: string, written: string, label: string): string {
  const before = text.slice(0, text.indexOf(written));
  const after = text.slice(before.length + written.length);
  const isInSentence = /[\p{L}\p{N},;] *$/u.test(before) || /^ *[\p{Ll},;.!?]/u.test(after);
  return `${before}${isInSentence ? label : ''}${after}`.trim() || label;
}

/** Turns each link in a room's text into a choice, and makes its room if that is new. Any other edit is as it was. */
export function withLinks(kind: Kind, piece: unknown, edit: Edit): Edit[] {
  const text = kind.map?.choiceTo && edit.type === 'set' ? textOf(edit.value) : '';
  const [written, link = ''] = LINK.exec(text) ?? [];
  const { label, room: name } = readLink(link);
  const room =
    label &&
    name &&
    membersOf(kind, piece, 'room').find(({ path }) => isSamePath([...path, 'text'], edit.path));
  if (!room || !written) return [edit];

  const choice = [...room.path, 'choices', itemsOf(valueAt(room.value, ['choices'])).length];
  const labelled = set(choice, { label });
  const edits = [
    labelled,
    ...referring(kind, editedValue(piece, labelled), [...choice, 'goto'], name),
  ];
  const rest = set(edit.path, withoutLink(text, written, label));
  return [...edits, ...withLinks(kind, edits.reduce(editedValue, piece), rest)];
}

/** The keys whose values players read. Names that other parts refer to are changed by renaming. */
const PROSE_KEYS = new Set([
  'text',
  'again',
  'say',
  'label',
  'locked',
  'about',
  'blurb',
  'intro',
  'story',
  'description',
  'question',
  'joke',
  'pleased',
  'insult',
  'hint',
  'shut',
  'ending',
  'wins',
  'loses',
]);

export interface Passage {
  readonly path: Path;
  readonly text: string;
}

function passagesIn(value: unknown, path: Path = []): Passage[] {
  if (typeof value === 'string')
    return PROSE_KEYS.has(String(path.at(-1))) ? [{ path, text: value }] : [];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) =>
    key === 'wording' ? [] : passagesIn(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

export function wordsIn(piece: unknown): number {
  return sumBy(passagesIn(piece), ({ text }) => text.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0);
}

export function found(piece: unknown, sought: string): Passage[] {
  return sought ? passagesIn(piece).filter(({ text }) => text.includes(sought)) : [];
}

export function replacing(piece: unknown, sought: string, replacement: string): Edit[] {
  return found(piece, sought).map(({ path, text }) =>
    set(
      path,
      text.replaceAll(sought, () => replacement),
    ),
  );
}
