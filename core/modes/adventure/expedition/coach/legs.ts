import { memoize } from '../../../../memoize';
import { roomAt, type World } from '../../content/world';
import { exitsOf } from '../../map';

/** The coach's way from one room to another. It reads only the lanes and the types of room. */
interface Leg {
  readonly steps: number;
  /** The unbeaten fights on the way, the last room included. */
  readonly fights: readonly number[];
}

export type Legs = (from: number, to: number) => Leg;

/** A fight is gone round if that takes fewer extra steps than this. */
const FIGHT_DETOUR = 2.5;
const NO_WAY: Leg = { steps: 999, fights: [] };

const lengthOf = ({ steps, fights }: Leg): number => steps + FIGHT_DETOUR * fights.length;

function legsFrom(
  world: World,
  won: readonly number[],
  shut: readonly number[],
  start: number,
): Leg[] {
  const legs = world.rooms.map(() => NO_WAY);
  legs[start] = { steps: 0, fights: [] };
  const waiting = [start];
  for (const room of waiting) {
    if (room !== start && roomAt(world, room).type === 'goal') continue;
    const { steps, fights } = legs[room] ?? NO_WAY;
    for (const { to } of exitsOf(world, room)) {
      if (shut.includes(to)) continue;
      const bars = roomAt(world, to).type === 'fight' && !won.includes(to);
      const leg = { steps: steps + 1, fights: bars ? [...fights, to] : fights };
      if (lengthOf(leg) >= lengthOf(legs[to] ?? NO_WAY)) continue;
      legs[to] = leg;
      waiting.push(to);
    }
  }
  return legs;
}

const knownIn = memoize<World, Map<string, Leg[][]>>(() => new Map());

/** A way goes round the rooms that are `shut` if it can, and otherwise counts on their keys. */
export function legsOf(world: World, won: readonly number[], shut: readonly number[] = []): Legs {
  const fought = won.filter((room) => roomAt(world, room).type === 'fight');
  const key = `${fought.join()}/${shut.join()}`;
  const table = knownIn(world).get(key) ?? [];
  knownIn(world).set(key, table);
  const legs: Legs = (from, to) => (table[from] ??= legsFrom(world, won, shut, from))[to] ?? NO_WAY;
  if (shut.length === 0) return legs;
  const unlocked = legsOf(world, won);
  return (from, to) => (legs(from, to) === NO_WAY ? unlocked : legs)(from, to);
}
