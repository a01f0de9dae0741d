import { readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Summary } from '../../core/game/save';
import { writeDurably } from './durable-write';

/** Rises with any change to `Summary`. A catalogue of another version is made anew. */
const CATALOGUE_VERSION = 2;

type Cache = { stamp: string; summary: Summary }[];

/** Every summary was checked before it went in, and a checksum is far quicker than the schema. */
function sealed(items: string): string {
  return `{"version":${CATALOGUE_VERSION},"crc32":${crc32(items)},"items":${items}}`;
}

function readCache(path: string): Cache {
  try {
    const text = readFileSync(path, 'utf8');
    const items = text.slice(text.indexOf('['), -1);
    return text === sealed(items) ? (JSON.parse(items) as Cache) : [];
  } catch {
    return [];
  }
}

function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size}@${mtimeMs}`;
  } catch {
    return 'unknown';
  }
}

/**
 * Lists the saves, reading only those that changed since the last time. The cache is no one's
 * data: the saves are the truth, and losing it costs one slower launch.
 */
export function catalogue(
  folder: string,
  ids: readonly string[],
  read: (id: string) => Summary | undefined,
): { summaries: Summary[]; cached: Promise<void> } {
  const path = join(folder, 'catalogue.json');
  const known = new Map(readCache(path).map((item) => [item.summary.id, item]));
  const saves = join(folder, 'saves', sep);
  const items = ids.flatMap((id) => {
    const stamp = stampOf(`${saves}${id}.json`);
    const item = known.get(id);
    if (item?.stamp === stamp) return [item];
    const summary = read(id);
    return summary ? [{ stamp, summary }] : [];
  });
  const isCurrent = items.every((item) => known.get(item.summary.id) === item);
  return {
    summaries: items.map(({ summary }) => summary),
    cached: isCurrent
      ? Promise.resolve()
      : writeDurably(path, sealed(JSON.stringify(items))).catch(() => undefined),
  };
}
