import { didYouMean } from '../../../../content/nearest';
import type { Finding } from '../../../../content/schema-findings';
import type { Path } from '../../../../content/source';
import { atlasOf } from '../atlas';
import { MAX_ROOMS, type Campaign } from '../campaign';
import { clausesOf, survey, type RoomSites, type Site } from './sites';

// Saves are held to these checks too, so they must never become stricter.

/** Each suggestion compares with every id, so a file full of faults gets only its first ones. */
export const MOST_SUGGESTIONS = 50;

interface Link {
  readonly kind: 'room' | 'item' | 'pool' | 'monster' | 'ending';
  readonly id: string | undefined;
  readonly path: Path;
}

function duplicates(kind: string, parts: readonly { id: string; path: Path }[]): Finding[] {
  const taken = new Set<string>();
  return parts.flatMap(({ id, path }) => {
    const message = `The id "${id}" is a duplicate: an earlier ${kind} already has it. Give this one another.`;
    if (taken.has(id)) return [{ path: [...path, 'id'], message }];
    taken.add(id);
    return [];
  });
}

function duplicateIds(campaign: Campaign, rooms: readonly RoomSites[]): Finding[] {
  const listed = (['item', 'pool', 'monster', 'ending'] as const).flatMap((kind) =>
    duplicates(
      kind,
      (campaign[`${kind}s`] ?? []).map(({ id }, index) => ({ id, path: [`${kind}s`, index] })),
    ),
  );
  return [
    ...listed,
    ...duplicates(
      'room',
      rooms.map(({ room, path }) => ({ id: room.id, path })),
    ),
  ];
}

function items(ids: readonly string[] = [], ...at: Path): Link[] {
  return ids.map((id, index) => ({ kind: 'item', id, path: [...at, index] }));
}

function linksAt({ effect, path, gate }: Site): Link[] {
  // Both sides of a roll share their event's gate, which is reported once.
  const ownGate = path.at(-2) === 'roll' ? undefined : gate;
  return [
    { kind: 'room', id: effect.goto, path: [...path, 'goto'] },
    { kind: 'ending', id: effect.end, path: [...path, 'end'] },
    ...items(effect.give, ...path, 'give'),
    ...items(effect.take, ...path, 'take'),
    { kind: 'pool', id: effect.pick, path: [...path, 'pick'] },
    { kind: 'pool', id: effect.find, path: [...path, 'find'] },
    ...clausesOf(ownGate).flatMap(({ clause, path: at }) => [
      ...items(clause.has, ...at, 'has'),
      ...items(clause.lacks, ...at, 'lacks'),
    ]),
  ];
}

function linksOutsideRooms({ hero, levels, pools = [] }: Campaign): Link[] {
  return [
    ...items(hero.pack, 'hero', 'pack'),
    ...levels.map(({ pick }, at): Link => ({
      kind: 'pool',
      id: pick,
      path: ['levels', at, 'pick'],
    })),
    ...pools.flatMap((pool, at) => items(pool.items, 'pools', at, 'items')),
  ];
}

function brokenLinks(campaign: Campaign, rooms: readonly RoomSites[]): Finding[] {
  const { places, items: item, pools, monsters, endings } = atlasOf(campaign);
  const known = { room: places, item, pool: pools, monster: monsters, ending: endings };
  return rooms
    .flatMap(({ room, path, sites }): Link[] => [
      { kind: 'monster', id: room.fight?.monster, path: [...path, 'fight', 'monster'] },
      ...sites.flatMap(linksAt),
    ])
    .concat(linksOutsideRooms(campaign))
    .filter(({ kind, id }) => id !== undefined && !known[kind].has(id))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ kind, id = '', path }) => ({
      path,
      message: `There is no ${kind} "${id}".${didYouMean(id, known[kind].keys()) || ` Add it under "${kind}s".`}`,
    }));
}

function levelsOutOfOrder({ levels }: Campaign): Finding[] {
  return levels.flatMap(({ xp }, index) =>
    xp > (levels[index - 1]?.xp ?? 0)
      ? []
      : [
          {
            path: ['levels', index, 'xp'],
            message:
              'Each level must take more experience than the last: "xp" is the total so far.',
          },
        ],
  );
}

/** The links that are followed with no word from the player. */
function slides({ room, sites }: RoomSites): Site[] {
  return sites.filter(
    ({ cause }) => cause === 'arrival' || (cause === 'victory' && room.choices.length === 0),
  );
}

function loopsWithoutChoice(rooms: readonly RoomSites[]): Finding[] {
  const slidesFrom = new Map(rooms.map((each) => [each.room.id, slides(each)]));
  const cleared = new Set<string>();
  const route: string[] = [];
  const findings: Finding[] = [];
  function follow(id: string): void {
    if (cleared.has(id)) return;
    route.push(id);
    for (const { effect, path } of slidesFrom.get(id) ?? []) {
      if (effect.goto === undefined) continue;
      const start = route.indexOf(effect.goto);
      if (start < 0) follow(effect.goto);
      else {
        const loop = [...route.slice(start), effect.goto].map((step) => `"${step}"`);
        if (loop.length > 8) loop.splice(4, loop.length - 6, '…');
        const message = `These events loop without a choice: ${loop.join(' to ')}.`;
        findings.push({ path: [...path, 'goto'], message });
      }
    }
    route.pop();
    cleared.add(id);
  }
  for (const { room } of rooms) follow(room.id);
  return findings;
}

/** The faults that would make the rules throw, or never come to rest. */
export function checkStructure(campaign: Campaign): Finding[] {
  const rooms = survey(campaign);
  const tooMany = rooms[MAX_ROOMS];
  if (tooMany) {
    return [{ path: tooMany.path, message: `A campaign can have at most ${MAX_ROOMS} rooms.` }];
  }
  const faults = [
    ...duplicateIds(campaign, rooms),
    ...brokenLinks(campaign, rooms),
    ...levelsOutOfOrder(campaign),
  ];
  return faults.length > 0 ? faults : loopsWithoutChoice(rooms);
}
