import { offers } from './commands';
import { sketchMap } from './expedition/sketch';
import { isOver, type AdventureSetup, type Position } from './position';
import { isExpedition } from './world';

/** An expedition cannot be played without its map, and the price of each move. */
export function status(position: Position, setup: AdventureSetup): string[] {
  if (!isExpedition(setup.content) || isOver(position)) return [];
  const prices = offers(position, setup).map(({ label, detail = '' }) => `  ${label}: ${detail}`);
  const isAfoot = !['fighting', 'choosing', 'crowded'].includes(position.phase);
  return [...(isAfoot ? sketchMap(setup.content, position) : []), ...prices];
}
