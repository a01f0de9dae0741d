import type { View } from '../../game/mode';
import { monsterIn, placeOf } from './atlas';
import { moveAt } from './blows';
import type { Monster } from './campaign';
import { levelOf, packOf, sheetOf } from './hero';
import type { DungeonSetup, Fight, Position } from './position';

function monsterView(monster: Monster, { hp, guard, step }: Fight): View {
  const { name, hp: maxHp, ap, dp } = monster;
  return { name, hp, maxHp, ap, dp, guard, next: moveAt(monster, step) };
}

export function view(position: Position, { content, options }: DungeonSetup): View {
  const { room, hero, fight, seen, trail } = position;
  const { name, depth, number } = placeOf(content, room);
  const { ap, dp } = sheetOf(hero, content);
  const { hp, maxHp, gp, xp } = hero;
  const nameOf = (id: string): string => placeOf(content, id).name;
  return {
    room: { name, dungeon: depth, number },
    hero: { name: options.name, hp, maxHp, ap, dp, gp, xp, level: levelOf(xp, content) },
    pack: packOf(hero, content).map(({ item, count }) => ({ name: item.name, count })),
    monster: fight ? monsterView(monsterIn(content, room), fight) : null,
    map: { rooms: seen.map(nameOf), ways: trail.map((way) => way.map(nameOf)) },
  };
}
