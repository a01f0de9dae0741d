// A backup of version 1 is one JSON object, in which every game has its own content and pictures.
import * as z from 'zod';
import { BACKUP_FORMAT, BACKUP_VERSION } from '../backup';
import { checked, parseStored } from '../game/saves/stored';
import { RECORD_NAMES } from '../records/files';
import { shelfSchema } from '../records/shelf';

const games = z.array(z.looseObject({}));
const backupSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(1, 'it should be 1, or else the file should have one part on each line'),
  games,
  deleted: games,
  records: z.record(z.string(), z.unknown()),
  content: z.record(z.string(), z.string()).default({}),
  drafts: z.array(z.unknown()).default([]),
});

/** The parts that today's backup of the same things would have, still unchecked. */
export function* partsOfBackup1(text: string): Generator<unknown, void> {
  const backup = parseStored(text, backupSchema, BACKUP_VERSION);
  const { shelf, ...records } = backup.records;
  for (const kind of ['game', 'deleted game']) {
    for (const { content, ...value } of kind === 'game' ? backup.games : backup.deleted) {
      yield { kind: 'content', value: content };
      yield { kind, value };
    }
  }
  for (const value of shelf ? checked(shelfSchema, shelf, 'shelf').editions : []) {
    yield { kind: 'edition', value, text: backup.content[value.file] };
  }
  for (const value of backup.drafts) yield { kind: 'draft', value };
  for (const name of RECORD_NAMES.filter((each) => each in records)) {
    yield { kind: 'record', name, value: backup.records[name] };
  }
}
