import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { formatBackup, parseBackup, type Backup } from '../../core/backup';
import type { MergedBackup, RawFile } from '../../core/bridge';
import type { Problem } from '../../core/content/source';
import { MAX_SAVE_SIZE } from '../../core/game/save';
import { DamagedError, isRefusal } from '../../core/game/stored';
import { RECORD_NAMES } from '../../core/records/files';
import { codeOf } from '../system-error';
import { mergeRecord, valuesOf } from './record-values';
import type { Store } from './store';

const MAX_UNPACKED_SIZE = 256_000_000;
const TOO_LARGE = `a backup may be at most ${MAX_SAVE_SIZE / 1e6} MB, and ${MAX_UNPACKED_SIZE / 1e6} MB unpacked`;

/** A backup is gzipped JSON. Nothing else that the app opens is packed. */
export function looksLikeBackup({ bytes }: RawFile): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Has the moves that a full disk has kept from being saved, too. */
export async function packBackup(store: Store): Promise<Uint8Array> {
  const { library, records, content, drafts } = store;
  const backup = { ...library.saves(), records: valuesOf(records), content: content.texts() };
  const text = Buffer.from(formatBackup({ ...backup, drafts: drafts.all() }));
  const bytes = await promisify(gzip)(text);
  if (text.length > MAX_UNPACKED_SIZE || bytes.length > MAX_SAVE_SIZE) throw new Error(TOO_LARGE);
  return bytes;
}

async function unpackBackup(bytes: Uint8Array): Promise<Backup> {
  if (bytes.length > MAX_SAVE_SIZE) throw new DamagedError(TOO_LARGE);
  const text = await promisify(gunzip)(bytes, { maxOutputLength: MAX_UNPACKED_SIZE }).catch(
    (error: unknown) => {
      const isTooLarge = codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
      throw new DamagedError(isTooLarge ? TOO_LARGE : 'it is cut short or garbled');
    },
  );
  return parseBackup(text.toString());
}

async function readBackup({ name, bytes }: RawFile): Promise<Backup | Problem> {
  try {
    return await unpackBackup(bytes);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return {
      file: name,
      message: `This backup cannot be opened: ${error.message}. Nothing was changed.`,
    };
  }
}

/** Lets the window refuse a bad backup without leaving its game. */
export async function checkBackup(file: RawFile): Promise<RawFile | Problem> {
  const backup = await readBackup(file);
  return 'message' in backup ? backup : file;
}

export async function mergeBackup(store: Store, file: RawFile): Promise<MergedBackup> {
  const backup = await readBackup(file);
  if ('message' in backup) return { problem: backup };
  const { games, deleted, records, content } = backup;
  await store.content.shelve(records.shelf?.editions ?? [], content);
  await store.drafts.merge(backup.drafts);
  for (const name of RECORD_NAMES) {
    if (records[name] && name !== 'shelf') await mergeRecord(store.records, name, records[name]);
  }
  return { arrivals: await store.library.merge(games, deleted), settings: store.settings.value };
}
