import type { World } from '../../content/world';
import type { Turn } from './bots';

/** A point of winning chance. */
const TELLING = 0.01;

/** The moves in challenges and at prizes, and those of them whose best two options differ by a point or more. */
export function decisionsIn(turns: readonly Turn[]): { all: Turn[]; telling: Turn[] } {
  const all = turns.filter(({ position }) =>
    ['fighting', 'choosing', 'crowded'].includes(position.phase),
  );
  return { all, telling: all.filter((turn) => gapAt(turn) >= TELLING) };
}

function gapAt({ choices: [best, second] }: Turn): number {
  return (best?.value ?? 0) - (second?.value ?? 0);
}

/** Each button's share of these moves, the largest first. */
export function buttonsIn(turns: readonly Turn[]): [button: string, share: number][] {
  const counts = new Map<string, number>();
  for (const { move } of turns) counts.set(move, (counts.get(move) ?? 0) + 1 / turns.length);
  return [...counts].sort((one, other) => other[1] - one[1]);
}

/** The shares of one world's rooms, and of its jokes and riddles, that are also in the other. */
export function overlapOf(
  one: World,
  other: World,
): { rooms: number; jokes: number; both: number } {
  const roomsIn = ({ rooms }: World): string[] => rooms.map(({ name }) => name);
  const jokesIn = ({ rooms }: World): string[] =>
    rooms.flatMap((room) =>
      'joke' in room ? [room.joke] : 'question' in room ? [room.question] : [],
    );
  const shared = (listOf: (world: World) => string[]): number =>
    listOf(one).filter((text) => listOf(other).includes(text)).length / listOf(one).length;
  return {
    rooms: shared(roomsIn),
    jokes: shared(jokesIn),
    both: shared((world) => [...roomsIn(world), ...jokesIn(world)]),
  };
}
