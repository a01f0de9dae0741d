import type { Setup } from '../../game/setup';
import { findWord, roomAt, type World } from './content/world';
import type { Position } from './position';
import { canCross } from './sight';

/** What a position keeps to under any rules. */
export function isOnTheMap(position: Position, { content: world }: Setup<unknown, World>): boolean {
  const { phase, room, from, visited, done, won, carried } = position;
  const named = [room, from, ...visited, ...done, ...won];
  if (named.some((index) => index >= world.rooms.length)) return false;
  if (!carried.every((word) => findWord(world, word))) return false;
  if ((phase === 'defeat') !== (position.health === 0)) return false;
  // Retreating into a fight or a shut goal would only lead to another retreat.
  if (!visited.includes(room) || !canCross(world, position, from)) return false;
  const here = roomAt(world, room);
  const awaits = done.includes(room) ? undefined : here.type;
  switch (phase) {
    case 'atChest':
      return awaits === 'chest';
    case 'atPuzzle':
      return awaits === 'puzzle';
    case 'atJoker':
      return awaits === 'joker';
    case 'fighting':
    case 'defeat':
      return awaits === 'fight' || awaits === 'joker';
    case 'victory':
      return here.type === 'goal';
    case 'exploring':
    case 'stranded':
      return canCross(world, position, room);
    default:
      return true;
  }
}
