import type { AdventureSetup, Position } from './position';
import { canCross } from './sight';
import { roomAt } from './world';

export function fits(position: Position, { content: world }: AdventureSetup): boolean {
  const { phase, room, from, visited, done, won, carried } = position;
  const named = [room, from, ...visited, ...done, ...won, ...carried];
  if (named.some((index) => index >= world.rooms.length)) return false;
  if (!carried.every((index) => 'prize' in roomAt(world, index))) return false;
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
  }
}
