import { pickBy } from 'es-toolkit';
import type { View } from '../../../game/ruleset';
import { monsterIn, placeOf } from '../content/atlas';
import { moveAt, movesOf } from './battle/blows';
import type { Campaign, Monster } from '../content/campaign';
import { levelOf, packOf, sheetOf } from './hero';
import { FIGHT_TALLIES, type DungeonSetup, type Fight, type Position } from './position';
import { isCharted, stopHere, stopsAround, type Stop } from './routes';
import { whereabouts } from './rules';

function monsterView(monster: Monster, fight: Fight): View {
  const { name, hp: maxHp, ap, dp } = monster;
  const { hp, guard, step } = fight;
  return {
    name,
    hp,
    maxHp,
    ap,
    dp,
    guard,
    next: moveAt(monster, step),
    ...(monster.quirks && { quirks: pickBy(monster.quirks, Boolean) }),
  };
}

/** Only a fight that has any has this part. */
function talliesView(fight: Fight | undefined): View {
  const tallies = FIGHT_TALLIES.flatMap((name) =>
    fight?.[name] ? [[name, fight[name]] as const] : [],
  );
  return tallies.length > 0
    ? { battle: { ...Object.fromEntries(tallies), ...(fight?.hand && { hand: fight.hand }) } }
    : {};
}

/** A room's id may give away what is in it, so stops go by their squares. */
function floorView(position: Position, campaign: Campaign): View {
  const stops = stopsAround(position, campaign);
  const squareOf = (stop: Stop | undefined) => (stop ? [stop.column, stop.row] : null);
  const known = ({ name, hp, ap, dp }: Monster, moves: string[]): View => ({
    name,
    hp,
    ap,
    dp,
    moves,
  });
  return {
    here: squareOf(stopHere(position, campaign)),
    stops: [...stops.values()].map((stop) => ({
      at: squareOf(stop),
      sign: stop.sign,
      monster: stop.monster ? known(stop.monster, movesOf(stop.monster)) : null,
      next: stop.next.map((id) => squareOf(stops.get(id))),
    })),
  };
}

export function view(position: Position, { content, options }: DungeonSetup): View {
  const { room, hero, fight, seen, trail } = position;
  const { name, depth, number } = whereabouts(position, content);
  const { ap, dp } = sheetOf(hero, content);
  const { hp, maxHp, gp, xp } = hero;
  const nameOf = (id: string): string => placeOf(content, id).name;
  const places = seen.filter((id) => !placeOf(content, id).room.conversation);
  return {
    room: { name, dungeon: depth, number },
    hero: { name: options.name, hp, maxHp, ap, dp, gp, xp, level: levelOf(xp, content) },
    pack: packOf(hero, content).map(({ item, count }) => ({ name: item.name, count })),
    monster: fight ? monsterView(monsterIn(content, room), fight) : null,
    map: { rooms: places.map(nameOf), ways: trail.map((way) => way.map(nameOf)) },
    ...talliesView(fight),
    ...(isCharted(position, content) && { floor: floorView(position, content) }),
  };
}
