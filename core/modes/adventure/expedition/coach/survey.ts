import { meanBy } from 'es-toolkit';
import { memoize } from '../../../../memoize';
import { isChallenge, roomAt, type Creature, type World } from '../../content/world';
import { goalsOf, roomsWanted, wantsOf } from '../../goal';
import { chanceToOpen } from '../../hero';
import { givesTrifle } from '../../rules';
import { matchupOf, type Foe } from '../matchup';
import type { Position } from '../position';
import { sightOf } from '../sight';
import { holdOf, swordOf, type Sword } from '../sword';
import { BASH_HURTS, TIME } from '../terms';
import { tollOf, type Toll } from '../toll';
import { legsOf, type Legs } from './legs';
import { locksAround } from './locks';

// All that the coach knows of a world is gathered here, from what the player's map shows. Of a room
// that is only glimpsed it reads the type, and it never reads a prize.

/** Something that the hero could go and do. */
export interface Stop {
  readonly room: number;
  readonly deed: 'open' | 'solve' | 'laugh' | 'beat';
  /** The daylight that a lock takes. */
  readonly time: Toll;
  /** Its prize is likely to be a fine word. */
  readonly isFine: boolean;
}

export interface Aim {
  readonly goal: number;
  /** How many more it wants won. */
  readonly challenges: number;
  readonly needed: readonly Stop[];
}

export interface Survey {
  readonly sword: Sword;
  /** Room left on the sword. */
  readonly space: number;
  readonly legs: Legs;
  readonly stops: readonly Stop[];
  /** By room: the stop that beats its creature. */
  readonly bouts: readonly (Stop | undefined)[];
  /** By room: a creature is there that must be fought on entering. */
  readonly bars: readonly boolean[];
  readonly aims: readonly Aim[];
  tollAt(room: number): Toll;
}

const NO_TIME: Toll = { mean: 0, variance: 0 };
const USUAL_LOCK = { chance: 40 };
/** An ordinary creature, as a share of one that a goal names. */
const UNDERLING = { health: 0.65, blow: 0.8 };

/** Stands for every creature not yet seen: the average of those that have been. */
function strangerAmong(
  world: World,
  seen: readonly { creature: Creature; isNamed: boolean }[],
): Foe {
  if (seen.length === 0) return { health: 4 * (world.hero.damage + 5), damage: 3, extra: 4 };
  const mean = (of: (creature: Creature) => number, share: number): number =>
    meanBy(seen, ({ creature, isNamed }) => of(creature) * (isNamed ? share : 1));
  return {
    health: Math.ceil(mean(({ health }) => health, UNDERLING.health)),
    damage: Math.max(1, mean(({ damage, extra }) => damage + extra / 2, UNDERLING.blow) - 2),
    extra: 4,
  };
}

/** Tries until it opens, or bashes it if resting afterwards would be quicker. */
function timeFor(percent: number, { rest }: Sword): Toll {
  const chance = percent / 100;
  const bashing = TIME.try + (BASH_HURTS * TIME.rest) / rest;
  return TIME.try / chance < bashing
    ? { mean: TIME.try / chance, variance: (1 - chance) / chance ** 2 / 2 }
    : { mean: bashing, variance: 0 };
}

const tollsIn = memoize<World, Map<string, Toll>>(() => new Map());

/** `solvable` are the puzzles to count on, which for a hint are only those that a goal needs. */
export function surveyOf(
  world: World,
  position: Position,
  solvable: readonly number[] = [],
): Survey {
  const { carried, done, won } = position;
  const sword = swordOf(world, carried);
  const sight = sightOf(world, position);
  const isSeen = (room: number): boolean => sight.get(room) !== 'glimpsed';
  const goals = goalsOf(world).map(({ goal, index }) => ({
    goal,
    index,
    wants: wantsOf(world, goal, won, done),
  }));
  const named = goals.flatMap(({ goal }) => wantsOf(world, goal, []).rooms);
  const { shut, isInReach, keysFor } = locksAround(world, position);
  const wanted = goals.flatMap(({ index, wants }) => [
    ...roomsWanted(wants),
    ...keysFor(index, wants),
  ]);

  const stops = world.rooms.flatMap((here, room): Stop[] => {
    const stop = (deed: Stop['deed'], time = NO_TIME): Stop => ({
      room,
      deed,
      time,
      isFine: here.type === 'joker' || named.includes(room),
    });
    if (done.includes(room) || !isInReach(room)) return [];
    switch (here.type) {
      case 'chest':
        return [
          stop('open', timeFor(chanceToOpen(isSeen(room) ? here : USUAL_LOCK, sword), sword)),
        ];
      case 'puzzle':
        return solvable.includes(room) || wanted.includes(room) ? [stop('solve')] : [];
      case 'joker': {
        const pays = !position.visited.includes(room) || givesTrifle(here);
        return [stop('beat'), ...(pays && !named.includes(room) ? [stop('laugh')] : [])];
      }
      case 'fight':
        return [stop('beat')];
      default:
        return [];
    }
  });
  const bouts = world.rooms.map((_room, room) =>
    stops.find((stop) => stop.room === room && stop.deed === 'beat'),
  );
  const aims = goals
    .filter(({ wants }) =>
      wants.rooms.every((room) => bouts[room] ?? !(isInReach(room) || done.includes(room))),
    )
    .map(({ index, wants }) => {
      const keys = keysFor(index, wants);
      const rooms = [...new Set([...roomsWanted(wants), ...keys])];
      // What lies behind a lock is planned for once its key is in hand.
      const most = keys.length > 0 ? bouts.filter(Boolean).length : Infinity;
      return {
        goal: index,
        challenges: Math.min(most, wants.challenges),
        needed: rooms.flatMap((room) => stops.find((stop) => stop.room === room) ?? []),
      };
    });

  const seen = world.rooms.flatMap((room, index) =>
    isSeen(index) && isChallenge(room)
      ? [{ creature: room.creature, isNamed: named.includes(index) }]
      : [],
  );
  const stranger = strangerAmong(world, seen);
  const words = carried.toSorted().join();
  function workOut(index: number): Toll {
    const room = roomAt(world, index);
    const foe = isSeen(index) && isChallenge(room) ? room.creature : stranger;
    const key = `${words}/${foe === stranger ? JSON.stringify(foe) : index}`;
    const toll = tollsIn(world).get(key) ?? tollOf(matchupOf(sword, foe));
    tollsIn(world).set(key, toll);
    return toll;
  }
  const tolls: Toll[] = [];
  return {
    sword,
    stops,
    bouts,
    aims,
    space: holdOf(world) - carried.length,
    legs: legsOf(world, won, shut),
    bars: world.rooms.map(({ type }, room) => type === 'fight' && !done.includes(room)),
    tollAt: (room) => (tolls[room] ??= workOut(room)),
  };
}
