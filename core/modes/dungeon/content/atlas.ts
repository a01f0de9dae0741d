import { memoize } from '../../../memoize';
import type { Campaign, Dungeon, Ending, Item, Monster, Pool, Room } from './campaign';

/** A room, and where it lies. `depth` and `number` count from 1, as the player sees them. */
export interface PlacedRoom {
  readonly room: Room;
  readonly name: string;
  readonly dungeon: Dungeon;
  readonly depth: number;
  readonly number: number;
}

/** A campaign's parts by id. */
export interface Atlas {
  readonly places: ReadonlyMap<string, PlacedRoom>;
  readonly items: ReadonlyMap<string, Item>;
  readonly pools: ReadonlyMap<string, Pool>;
  readonly monsters: ReadonlyMap<string, Monster>;
  readonly endings: ReadonlyMap<string, Ending>;
}

/** In the order of the file. */
export function placesOf({ dungeons }: Campaign): PlacedRoom[] {
  return dungeons.flatMap((dungeon, dungeonIndex) =>
    dungeon.rooms.map((room, roomIndex) => ({
      room,
      name: room.name ?? `Room ${roomIndex + 1}`,
      dungeon,
      depth: dungeonIndex + 1,
      number: roomIndex + 1,
    })),
  );
}

function byId<Part extends { id: string }>(parts: readonly Part[]): Map<string, Part> {
  return new Map(parts.map((part) => [part.id, part]));
}

export const atlasOf = memoize((campaign: Campaign): Atlas => ({
  places: new Map(placesOf(campaign).map((place) => [place.room.id, place])),
  items: byId(campaign.items),
  pools: byId(campaign.pools ?? []),
  monsters: byId(campaign.monsters),
  endings: byId(campaign.endings),
}));

/** Links and positions are checked before play, so a miss here is our own fault. */
function found<Part>(parts: ReadonlyMap<string, Part>, id: string | undefined): Part {
  const part = id === undefined ? undefined : parts.get(id);
  if (!part) throw new Error(`The campaign has nothing called "${id ?? ''}".`);
  return part;
}

export function placeOf(campaign: Campaign, id: string): PlacedRoom {
  return found(atlasOf(campaign).places, id);
}

export function itemOf(campaign: Campaign, id: string): Item {
  return found(atlasOf(campaign).items, id);
}

export function poolOf(campaign: Campaign, id: string): Pool {
  return found(atlasOf(campaign).pools, id);
}

export function endingOf(campaign: Campaign, id: string): Ending {
  return found(atlasOf(campaign).endings, id);
}

export function monsterIn(campaign: Campaign, roomId: string): Monster {
  return found(atlasOf(campaign).monsters, placeOf(campaign, roomId).room.fight?.monster);
}
