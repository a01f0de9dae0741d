import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { formatBackup, parseBackup, type Backup } from '../../core/backup';
import type { MergedBackup, RawFile } from '../../core/bridge';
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
export async function packBackup({ library, records }: Store): Promise<Uint8Array> {
  const text = Buffer.from(formatBackup({ ...library.saves(), records: valuesOf(records) }));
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

export async function mergeBackup(store: Store, { name, bytes }: RawFile): Promise<MergedBackup> {
  try {
    const { games, deleted, records } = await unpackBackup(bytes);
    for (const record of RECORD_NAMES) {
      if (records[record]) await mergeRecord(store.records, record, records[record]);
    }
    const arrivals = await store.library.merge(games, deleted);
    return { arrivals, settings: store.settings.value };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const message = `This backup cannot be opened: ${error.message}. Nothing was changed.`;
    return { problem: { file: name, message } };
  }
}
