import type { View } from '../../game/ruleset';
import { isChallenge, prizeAt, roomAt, START, type World } from './content/world';
import { strengthOf } from './hero';
import { keysFrom } from './keys';
import { exitsOf } from './map';
import type { Position } from './position';
import type { Sight } from './sight';

/** Rows and columns count from the first room, so that they tell nothing of the unseen map. */
export function roomView(world: World, position: Position, index: number, sight: Sight): View {
  const { done } = position;
  const { row, column, name, type } = roomAt(world, index);
  const start = roomAt(world, START);
  const showsExits = sight === 'visited' && type !== 'goal';
  return {
    row: row - start.row,
    column: column - start.column,
    sight,
    ...(sight !== 'glimpsed' && { name, type, done: done.includes(index) }),
    ...(showsExits && { exits: exitsOf(world, index).map(({ direction }) => direction) }),
  };
}

/** Where the hero stands, and with what. The map is each ruleset's own. */
export function heroView(world: World, position: Position, maxHealth: number): View {
  const { phase, room, carried, health, trifles, steps, won, creatureHealth } = position;
  const { damage, armour, luck } = strengthOf(world, carried);
  const keys = keysFrom(world, position.done);
  const here = roomAt(world, room);
  const foe = phase === 'fighting' && isChallenge(here) ? here.creature : undefined;
  return {
    room: roomView(world, position, room, 'visited'),
    hero: { health, maxHealth, damage, armour, luck, trifles, steps, challengesWon: won.length },
    sword: carried.map((index) => prizeAt(world, index).word),
    ...(keys.length > 0 && { keys }),
    creature: foe ? { name: foe.name, health: creatureHealth, maxHealth: foe.health } : null,
  };
}
