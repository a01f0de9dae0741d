import type { View } from '../../game/mode';
import { expeditionView, roomAhead } from './expedition/view';
import { strengthOf } from './hero';
import { keysFrom } from './keys';
import { exitsOf } from './map';
import type { AdventureSetup, Position } from './position';
import { sightOf, type Sight } from './sight';
import { isChallenge, isExpedition, prizeAt, roomAt, START, type World } from './world';

/** Rows and columns count from the first room, so that they tell nothing of the unseen map. */
function roomView(world: World, position: Position, index: number, sight: Sight): View {
  const { done } = position;
  const [{ row, column, name, type }, start] = [roomAt(world, index), roomAt(world, START)];
  const showsExits = sight === 'visited' && type !== 'goal';
  return {
    ...{ row: row - start.row, column: column - start.column, sight },
    ...(sight !== 'glimpsed' && { name, type, done: done.includes(index) }),
    ...(showsExits && { exits: exitsOf(world, index).map(({ direction }) => direction) }),
    ...(isExpedition(world) && roomAhead(world, position, index, sight)),
  };
}

export function view(position: Position, { content: world }: AdventureSetup): View {
  const { phase, room, carried, health, trifles, steps, won, creatureHealth } = position;
  const { health: maxHealth, damage, armour, luck } = strengthOf(world, carried);
  const keys = keysFrom(world, position.done);
  const here = roomAt(world, room);
  const foe = phase === 'fighting' && isChallenge(here) ? here.creature : undefined;
  return {
    room: roomView(world, position, room, 'visited'),
    hero: { health, maxHealth, damage, armour, luck, trifles, steps, challengesWon: won.length },
    sword: carried.map((index) => prizeAt(world, index).word),
    ...(keys.length > 0 && { keys }),
    creature: foe ? { name: foe.name, health: creatureHealth, maxHealth: foe.health } : null,
    map: Array.from(sightOf(world, position), ([index, sight]) =>
      roomView(world, position, index, sight),
    ),
    ...(isExpedition(world) && expeditionView(world, position)),
  };
}
