// A backup's file: gzipped JSON with one part on each line, written and read as a stream.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import * as z from 'zod';
import { BACKUP_FORMAT, BACKUP_VERSION, partChecker, type BackupPart } from '../../../core/backup';
import { DamagedError, GARBLED, parseJson, parseStored } from '../../../core/game/saves/stored';
import { codeOf } from '../../system-error';
import { blobName, type BlobFolder } from '../disk/blob-folder';

/** Hears what share of the work is done, from 0 to 1. */
export type Progress = (share: number) => void;

const OPENING = '"parts":[';
const CLOSING = ']}';
const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
});

/** A small file can unpack to any size, and a part is held in memory. */
const LARGEST_PART = 256_000_000;
const TOO_LARGE = `one part of a backup may be at most ${LARGEST_PART / 1e6} MB unpacked`;

/** As the workshop writes a picture into a text, and as a picture of any layout stands under its key. */
const PICTURE_IN_TEXT = /[A-Za-z0-9+/=]{1000,}/g;
const WHOLE_PICTURE = /^[A-Za-z0-9+/=\s]{1000,}$/g;
const PICTURE_NAME = /@([0-9a-f]{40})/g;

/** A picture's name is that of its file in the data folder, which holds it as it stands in JSON. */
const asInJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The part's line, after those of the pictures in it that have not been written yet. */
function linesOf(part: BackupPart, written: Set<string>): string[] {
  if (part.kind === 'game' || part.kind === 'deleted game') return [JSON.stringify(part)];
  const lines: string[] = [];
  const refer = (data: string): string => {
    const name = blobName(asInJson(data));
    if (!written.has(name)) lines.push(JSON.stringify({ kind: 'picture', data }));
    written.add(name);
    return `@${name}`;
  };
  const line = JSON.stringify(part, (key, value: unknown) =>
    typeof value === 'string' && value.length >= 1000
      ? value.replace(key === 'data' ? WHOLE_PICTURE : PICTURE_IN_TEXT, refer)
      : value,
  );
  return [...lines, line];
}

/** The whole is valid JSON too, so that any program can read it, and older versions see its version. */
async function* textOf(parts: AsyncIterable<BackupPart>): AsyncGenerator<string> {
  yield `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},${OPENING}`;
  const pictures = new Set<string>();
  let separator = '\n';
  for await (const part of parts) {
    for (const line of linesOf(part, pictures)) {
      yield separator + line;
      separator = ',\n';
    }
  }
  yield `\n${CLOSING}\n`;
}

export function packParts(parts: AsyncIterable<BackupPart>): AsyncIterable<Uint8Array> {
  // A failure reaches whoever reads the last stream.
  return pipeline(Readable.from(textOf(parts)), createGzip(), () => undefined);
}

async function* unpackedLines(path: string, progress: Progress): AsyncGenerator<string, void> {
  const { size } = await stat(path);
  const unpacked = createGunzip({ chunkSize: 256 * 1024 });
  pipeline(createReadStream(path), unpacked, () => undefined);
  let pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (let chunk of unpacked as AsyncIterable<Buffer>) {
      for (let end; (end = chunk.indexOf('\n')) >= 0; chunk = chunk.subarray(end + 1)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
        pieces = [];
        length = 0;
      }
      pieces.push(chunk);
      if ((length += chunk.length) > LARGEST_PART) throw new DamagedError(TOO_LARGE);
      progress(unpacked.bytesWritten / size);
    }
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? new DamagedError(GARBLED) : error;
  }
  if (length > 0) yield Buffer.concat(pieces).toString();
}

async function* olderParts(first: string, rest: AsyncIterable<string>): AsyncGenerator {
  let text = first;
  for await (const line of rest) {
    if ((text += `\n${line}`).length > LARGEST_PART) throw new DamagedError(TOO_LARGE);
  }
  const { partsOfBackup1 } = await import('../../../core/migrations/backup-1');
  yield* partsOfBackup1(text);
}

/**
 * A backup's parts, each checked. Given a folder, its pictures are written there as they come,
 * and are put back into the parts that refer to them.
 */
export async function* unpackParts(
  path: string,
  progress: Progress,
  pictures?: BlobFolder,
): AsyncGenerator<BackupPart> {
  const check = partChecker();
  const lines = unpackedLines(path, progress);
  const first = (await lines.next()).value ?? '';
  if (!first.endsWith(OPENING)) {
    for await (const json of olderParts(first, lines)) yield check(json);
    return;
  }
  parseStored(first + CLOSING, headerSchema, BACKUP_VERSION);
  const names = new Set<string>();
  const pictureOf = (reference: string, name: string): string => {
    const data = names.has(name) ? pictures?.get(name) : reference;
    if (data === undefined) throw new Error('a picture could not be read back');
    return data;
  };
  let isClosed = false;
  // To the very end, where the checksum is.
  for await (const line of lines) {
    if ((isClosed ||= line === CLOSING)) continue;
    const part = check(parseJson(line.replace(/,$/, '').replace(PICTURE_NAME, pictureOf)));
    if (part.kind !== 'picture') yield part;
    else if (pictures) names.add(pictures.put(asInJson(part.data)));
  }
  if (!isClosed) throw new DamagedError(GARBLED);
}
