import { roomNamed } from '../map';
import type { World } from '../world';

const PROSE = new Set([
  ...['title', 'intro', 'regions', 'region', 'name', 'description', 'picture', 'chest', 'item'],
  ...[
    'question',
    'answer',
    'joke',
    'pleased',
    'insult',
    'shut',
    'ending',
    'attacks',
    'loses',
    'wins',
  ],
  ...['word', 'text'],
]);

/** A world without its prose and pictures, so that mending those keeps its table of best scores. */
export function skeletonOf(world: World): string {
  return JSON.stringify(world, (key, value: unknown) => {
    if (PROSE.has(key)) return undefined;
    if (key === 'hint') return true;
    const isLink = key === 'beaten' || key === 'reveals' || key === 'from';
    return isLink ? [value].flat().map((name) => roomNamed(world, String(name))) : value;
  });
}
