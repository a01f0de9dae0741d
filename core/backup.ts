import * as z from 'zod';
import { parseSave, type Save } from './game/save';
import { DamagedError, parseStored } from './game/stored';
import { RECORD_FILES, RECORD_NAMES, type Records } from './records/files';
import { parseDraft, type Draft } from './workshop/draft';

const BACKUP_FORMAT = 'emberhall-backup';
const BACKUP_VERSION = 1;

/** Everything that is the player's. A part that an older backup lacks is optional. */
export interface Backup {
  readonly games: readonly Save[];
  readonly deleted: readonly Save[];
  readonly records: Partial<Records>;
  /** The text of each file that the shelf offers. */
  readonly content: Record<string, string>;
  readonly drafts: readonly Draft[];
}

/** Each part has a version of its own, and is read as its file in the data folder would be. */
const envelopeSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  games: z.array(z.unknown()),
  deleted: z.array(z.unknown()),
  records: z.record(z.string(), z.unknown()),
  content: z.record(z.string(), z.string()).default({}),
  drafts: z.array(z.unknown()).default([]),
});

export function formatBackup(backup: Backup): string {
  return JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, ...backup });
}

function readPart<Value>(title: string, part: unknown, parse: (text: string) => Value): Value {
  try {
    return parse(JSON.stringify(part));
  } catch (error) {
    throw error instanceof DamagedError ? new DamagedError(`in ${title}, ${error.message}`) : error;
  }
}

/** Checks all of it, so that a backup with one bad part changes nothing. */
export function parseBackup(text: string): Backup {
  const envelope = parseStored(text, envelopeSchema, BACKUP_VERSION);
  const { games, deleted, records, content, drafts } = envelope;
  const readSaves = (saves: unknown[], kind: string): Save[] =>
    saves.map((save, index) => readPart(`${kind} ${index + 1}`, save, parseSave));
  const readRecords = RECORD_NAMES.filter((name) => name in records).map((name) => {
    const { schema, initial } = RECORD_FILES[name];
    const parse = (part: string): unknown => parseStored<unknown>(part, schema, initial.version);
    return [name, readPart(`its ${name}`, records[name], parse)];
  });
  return {
    games: readSaves(games, 'game'),
    deleted: readSaves(deleted, 'deleted game'),
    records: Object.fromEntries(readRecords) as Partial<Records>,
    content,
    drafts: drafts.map((draft, index) => readPart(`draft ${index + 1}`, draft, parseDraft)),
  };
}
