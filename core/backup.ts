// The parts of a backup. Each is one line of its file, so that no more than one is in memory at a time.
import * as z from 'zod';
import { SAVE_VERSION, saveSchema, type Save } from './game/saves/save';
import { checked, checkStored, DamagedError } from './game/saves/stored';
import { RECORD_FILES, RECORD_NAMES, type RecordName, type Records } from './records/files';
import { editionSchema, type Edition } from './records/shelf';
import { DRAFT_VERSION, draftSchema, type Draft } from './workshop/draft';

export const BACKUP_FORMAT = 'emberhall-backup';
export const BACKUP_VERSION = 2;

type RecordPart = {
  [Name in RecordName]: { kind: 'record'; name: Name; value: Records[Name] };
}[RecordName];

export type BackupPart =
  /** Later parts have "@" and its name in its place. */
  | { kind: 'picture'; data: string }
  /** The dungeon, world or raid of every game from here to the next such part. */
  | { kind: 'content'; value: unknown }
  | { kind: 'game' | 'deleted game'; value: Omit<Save, 'content'> }
  | { kind: 'edition'; value: Edition; text?: string | undefined }
  | { kind: 'draft'; value: Draft }
  | RecordPart;

const value = z.unknown();
const partSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('picture'), data: z.string() }),
  z.object({ kind: z.literal('content'), value }),
  z.object({ kind: z.literal(['game', 'deleted game']), value }),
  z.object({ kind: z.literal('edition'), value: editionSchema, text: z.string().optional() }),
  z.object({ kind: z.literal('draft'), value }),
  z.object({ kind: z.literal('record'), name: z.enum(RECORD_NAMES), value }),
]);

const gameSchema = saveSchema.omit({ content: true });

/** Each value has a version of its own, and is read as its file in the data folder would be. */
function withValueChecked(part: z.infer<typeof partSchema>): BackupPart {
  switch (part.kind) {
    case 'game':
    case 'deleted game':
      return { ...part, value: checkStored(part.value, gameSchema, SAVE_VERSION) };
    case 'draft':
      return { ...part, value: checkStored(part.value, draftSchema, DRAFT_VERSION) };
    case 'record': {
      const { schema, initial } = RECORD_FILES[part.name];
      const record = checkStored<unknown>(part.value, schema, initial.version);
      return { ...part, value: record } as RecordPart;
    }
    default:
      return part;
  }
}

/** Gives a function that checks a backup's parts in order, and names any that is faulty by its place. */
export function partChecker(): (json: unknown) => BackupPart {
  const counts = new Map<string, number>();
  return (json) => {
    const part = checked(partSchema, json);
    const count = (counts.get(part.kind) ?? 0) + 1;
    counts.set(part.kind, count);
    try {
      return withValueChecked(part);
    } catch (error) {
      if (!(error instanceof DamagedError)) throw error;
      const title = part.kind === 'record' ? `its ${part.name}` : `${part.kind} ${count}`;
      throw new DamagedError(`in ${title}, ${error.message}`);
    }
  };
}
