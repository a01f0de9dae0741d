import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { summarySchema, type Summary } from '../../core/game/save';
import { writeDurably } from './durable-write';

const cacheSchema = z.array(z.object({ stamp: z.string(), summary: summarySchema }));
type Cache = z.infer<typeof cacheSchema>;

function readCache(path: string): Cache {
  try {
    return cacheSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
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
  saves: ReadonlyMap<string, string>,
  read: (id: string) => Summary | undefined,
): { summaries: Summary[]; cached: Promise<void> } {
  const path = join(folder, 'catalogue.json');
  const known = new Map(readCache(path).map((item) => [item.summary.id, item]));
  const items = [...saves].flatMap(([id, savePath]) => {
    const stamp = stampOf(savePath);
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
      : writeDurably(path, JSON.stringify(items)).catch(() => undefined),
  };
}
