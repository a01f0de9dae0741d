import { fitsExpedition } from './expedition/fits';
import type { AdventureSetup, Position } from './position';
import { canCross } from './sight';
import { findWord, isExpedition, roomAt } from './world';

export function fits(position: Position, { content: world }: AdventureSetup): boolean {
  const { phase, room, from, visited, done, won, carried } = position;
  const named = [room, from, ...visited, ...done, ...won];
  if (named.some((index) => index >= world.rooms.length)) return false;
  if (!carried.every((word) => findWord(world, word))) return false;
  if (isExpedition(world) !== (position.daylight !== undefined)) return false;
  if (isExpedition(world) && !fitsExpedition(world, position)) return false;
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
    case 'choosing':
    case 'crowded':
      return isExpedition(world) && awaits === undefined && 'prize' in here;
    case 'benighted':
      return position.daylight === 0;
    case 'exploring':
    case 'stranded':
      return canCross(world, position, room);
  }
}
