import { memoize } from '../../../../memoize';
import { challengeAt, type World } from '../../content/world';
import { FEWEST_ROUNDS, HERO_EXTRA, leastHealthIn, strengthOf, wound } from '../../hero';
import type { Position } from '../position';
import type { Bout } from './odds';
import { afterLosing, afterWinning, chanceOfGame } from './steady-player';

export function meanUpTo(most: number, worth: (roll: number) => number): number {
  let sum = 0;
  for (let roll = 0; roll <= most; roll++) sum += worth(roll);
  return sum / (most + 1);
}

/** The chance of winning the game by fighting one more round, and then leaving if that is better. */
function fightingOn(world: World, position: Position): (bout: Bout) => number {
  const { room, carried } = position;
  const hero = strengthOf(world, carried);
  const { creature } = challengeAt(world, room);
  const beaten = afterLosing(world, position, room);
  // A win never does harm, though it may lead the steady player to a worse order of challenges.
  const ifWon = Math.max(
    chanceOfGame(world, afterWinning(world, position, room)),
    chanceOfGame(world, { ...position, health: hero.health }),
  );
  const ifLost = beaten ? chanceOfGame(world, beaten) : 0;
  const ifLeft: number[] = [];
  const struck = new Map<number, number>();
  const decided = new Map<number, number>();
  const recall = (known: Map<number, number>, bout: Bout, work: (bout: Bout) => number): number => {
    const round = Math.min(bout.round, FEWEST_ROUNDS);
    const key =
      (round * (creature.health + 1) + bout.creatureHealth) * (hero.health + 1) + bout.health;
    const chance = known.get(key) ?? work(bout);
    known.set(key, chance);
    return chance;
  };
  const deciding = (bout: Bout): number => {
    const { health } = bout;
    return Math.max(
      striking(bout),
      (ifLeft[health] ??= chanceOfGame(world, { ...position, health })),
    );
  };
  const beingStruck = ({ health, creatureHealth, round }: Bout): number =>
    meanUpTo(creature.extra, (roll) => {
      const left = health - wound(creature, roll, hero);
      return left > 0 ? recall(decided, { health: left, creatureHealth, round }, deciding) : ifLost;
    });
  function striking({ health, creatureHealth, round }: Bout): number {
    return meanUpTo(HERO_EXTRA, (roll) => {
      const left = Math.max(leastHealthIn(round + 1), creatureHealth - hero.damage - roll);
      const next = { health, creatureHealth: left, round: round + 1 };
      return left > 0 ? recall(struck, next, beingStruck) : ifWon;
    });
  }
  return striking;
}

/** A review goes through a game in order, so only the latest challenge is kept. */
const latestIn = memoize<World, { key?: string; striking?: (bout: Bout) => number }>(() => ({}));

/** For this position's challenge, at any healths. */
export function strikingIn(world: World, position: Position): (bout: Bout) => number {
  const { room, done, carried, trifles } = position;
  const latest = latestIn(world);
  const key = JSON.stringify([room, done, position.won, carried, trifles]);
  if (latest.key !== key || !latest.striking) {
    latest.key = key;
    latest.striking = fightingOn(world, position);
  }
  return latest.striking;
}
