import { challengeAt, roomAt, type World } from '../../content/world';
import { isOpen } from '../../goal';
import { strengthOf } from '../../hero';
import { prizeAtStake } from '../../rules';
import { knownRoutes } from '../../sight';
import type { Position } from '../position';
import { wantsTrifle } from '../rules';
import { chanceToWin, freshBout } from './odds';

// The coach's judgement of what to do next. It reads no room that the hero has not stood in.

/** Something left to do, and how the hero can expect to stand for doing it, from 0 to 1. */
export interface Errand {
  readonly kind: 'goal' | 'unexplored' | 'chest' | 'puzzle' | 'challenge';
  readonly room: number;
  readonly route: readonly number[];
  readonly value: number;
  /** The exact chance of winning, for a challenge. */
  readonly odds?: number;
  /** The odds are those after eating one. */
  readonly needsTrifle?: boolean;
}

/** Small enough that it only ever breaks a tie. */
export const STEP_COST = 0.0001;
/** Above nothing, so that of two hopeless challenges the nearer still comes first. */
const HOPELESS = 0.02;
const TRIFLE_COST = 0.005;
/** What being at death's door takes from the hero's prospects while there is still land to explore. */
const WOUND_COST = 0.1;
/** The share of a challenge's worth that is left after it has cost an enhancement. */
const SETBACK = 0.7;
/** The coach cannot help with a puzzle, so it sends the player there after what is certain. */
const PUZZLE_DOUBT = 0.004;

/** With the map unseen there is no true figure: this starts at a half and rises with every prize. */
function prospects(enhancements: number): number {
  return 0.5 + (0.45 * enhancements) / (enhancements + 8);
}

function valueOfWinning(world: World, { visited, won, carried }: Position, room: number): number {
  const opensGoal = visited.some((index) => {
    const goal = roomAt(world, index);
    return goal.type === 'goal' && isOpen(world, goal, [...won, room]);
  });
  return opensGoal ? 0.99 : prospects(carried.length + 1);
}

/** A failure that costs only an enhancement leaves another try, at somewhat worse odds. */
export function valueOfChallenge(
  world: World,
  position: Position,
  room: number,
  odds: number,
): number {
  const winning = odds * valueOfWinning(world, position, room);
  const survives = prizeAtStake(challengeAt(world, room), position.carried) !== undefined;
  return Math.max(HOPELESS, winning + (survives ? (1 - odds) * SETBACK * winning : 0));
}

type Appraisal = Omit<Errand, 'room' | 'route'>;

function appraise(world: World, position: Position, index: number): Appraisal[] {
  const { visited, done, won, carried, health, trifles } = position;
  const hero = strengthOf(world, carried);
  const wounds = WOUND_COST * (1 - health / hero.health);
  const healing = trifles > 0 ? Math.min(wounds, TRIFLE_COST) : wounds;
  const roaming = prospects(carried.length) - healing;
  if (!visited.includes(index)) return [{ kind: 'unexplored', value: roaming }];
  if (done.includes(index)) return [];
  const room = roomAt(world, index);
  switch (room.type) {
    case 'path':
      return [];
    case 'goal':
      return isOpen(world, room, won) ? [{ kind: 'goal', value: 1 }] : [];
    case 'chest':
      return [{ kind: 'chest', value: prospects(carried.length + 1) }];
    case 'puzzle':
      return [{ kind: 'puzzle', value: roaming - PUZZLE_DOUBT }];
    case 'fight':
    case 'joker': {
      const startingOn = (start: number, cost: number): Appraisal => {
        const odds = chanceToWin(hero, room.creature, freshBout(room.creature, start));
        const value = valueOfChallenge(world, position, index, odds) - cost;
        return { kind: 'challenge', odds, value, needsTrifle: cost > 0 };
      };
      const asIs = startingOn(health, 0);
      const fed = wantsTrifle(world, position) ? startingOn(hero.health, TRIFLE_COST) : asIs;
      return [fed.value > asIs.value ? fed : asIs];
    }
  }
}

/** All that the hero knows a way to and has still to do, best first. */
export function errands(world: World, position: Position): Errand[] {
  return [...knownRoutes(world, position)]
    .flatMap(([room, route]) =>
      appraise(world, position, room).map((errand) => ({
        ...errand,
        room,
        route,
        value: Math.max(0, errand.value - STEP_COST * route.length),
      })),
    )
    .sort((one, other) => other.value - one.value);
}

export function outlook(world: World, position: Position): number {
  return errands(world, position)[0]?.value ?? 0;
}
