import type { Move } from '../../../../game/setup';
import { roomAt, roomOfType, wordsAt, type World } from '../../content/world';
import { isOpen, isStranded } from '../../goal';
import { chanceToOpen } from '../../hero';
import { isLocked, keyRoomOf } from '../../keys';
import { exitsOf } from '../../map';
import { stepTowards } from '../../moves';
import { finished, laugh } from '../../rules';
import { tacticsIn } from '../combat';
import { moveOf } from '../moves';
import type { Position } from '../position';
import {
  bash,
  canBash,
  canRest,
  eatTrifle,
  isOverfull,
  rest,
  spend,
  swallow,
  take,
  wantsTrifle,
} from '../rules';
import { HEALS, TIME } from '../terms';
import { duelAt, outsetOf } from './challenge';
import { chanceBy, chanceToLast, type Outset, type Plan, type Prospect } from './estimate';
import { allStops, appraiser, freshPlans, revised } from './planner';
import { surveyOf, type Survey } from './survey';

/** A move, the chance of winning the game after it, and the plan that gives that chance. */
export interface Weighed {
  readonly move: Move;
  readonly chance: number;
  readonly plan?: Plan;
}

/** Healing will keep, so it is put off until it gains more than this share of the odds. */
const PATIENCE = 1.03;
/** What is left of a hero's chance when a fight that was begun too weak goes wrong. */
const AFTER_A_ROUT = 0.5;

function inFight(world: World, position: Position, solvable: readonly number[]): Weighed[] {
  const duel = duelAt(world, position, solvable);
  return [
    ...tacticsIn(position).map((tactic) => ({
      move: moveOf(tactic),
      chance: duel.after(tactic, position),
    })),
    { move: 'a', chance: duel.exits.left(position.health) },
  ];
}

function atPrize(world: World, position: Position, solvable: readonly number[]): Weighed[] {
  const eating = (full: Position): Position[] =>
    full.carried.map((_word, place) => swallow(world, full, place).position);
  const outcomes =
    position.phase === 'crowded'
      ? eating(position).map((after) => [after])
      : wordsAt(world, position.room).map((_word, place) => {
          const after = take(world, position, place).position;
          return isOverfull(world, after) ? eating(after) : [after];
        });
  const usual = freshPlans(surveyOf(world, position, solvable), outsetOf(position));
  const surveyed = outcomes.map((ends) =>
    ends.map((end) => ({ survey: surveyOf(world, end, solvable), outset: outsetOf(end) })),
  );
  // Each choice gets a plan of its own, and then all are judged by the best of those plans.
  const judgedBy =
    (plans: readonly (Plan | undefined)[]) =>
    ({ survey, outset }: { survey: Survey; outset: Outset }) =>
      outset.daylight > 0 ? appraiser(survey, plans)(outset) : 0;
  const plans = surveyed.map((ends) => {
    const chances = ends.map(judgedBy(usual));
    const best = ends[chances.indexOf(Math.max(...chances))];
    return best && revised(best.survey, best.outset, usual);
  });
  return surveyed.map((ends, place) => ({
    move: String(place + 1),
    chance: Math.max(...ends.map(judgedBy([...usual, ...plans]))),
  }));
}

/** Weighs where the hero could be next, while walking or at a chest or a joker. */
export function rambler(world: World, position: Position, solvable: readonly number[]) {
  const survey = surveyOf(world, position, solvable);
  const standing = freshPlans(survey, outsetOf(position));

  function planAfter(after: Position, pending?: Outset['pending']): Prospect | undefined {
    if (!after.daylight) return undefined;
    const land = after.done === position.done ? survey : surveyOf(world, after, solvable);
    return revised(land, { ...outsetOf(after), pending }, standing);
  }

  function weighed(move: Move, plan: Prospect | undefined, scale = 1): Weighed {
    if (!plan) return { move, chance: 0 };
    // What the move itself does is no longer to be done.
    const stops = allStops(survey, plan).filter(
      ({ room }) => room !== position.room || move === 'r' || move === 't',
    );
    return {
      move,
      chance: chanceBy({ ...plan, odds: plan.odds * scale }),
      plan: { aim: plan.aim, stops },
    };
  }

  /** A plan assumes that the hero heals in good time, and this is the price of fighting now instead. */
  function unready(
    { move, chance, plan }: Weighed,
    { room, health, trifles, daylight }: Position,
  ): Weighed {
    const spare =
      Math.floor((daylight - 1) / TIME.rest) * survey.sword.rest + trifles * HEALS.trifle;
    const toll = survey.tollAt(room);
    const risk =
      chanceToLast(Math.min(survey.sword.health, health + spare), toll) -
      chanceToLast(health, toll);
    return { move, plan, chance: chance * (1 - risk * AFTER_A_ROUT) };
  }

  /** Walking this many steps to a room. */
  function walk(move: Move, room: number, steps: number): Weighed {
    const { won, done, daylight } = position;
    if (isLocked(world, room, done)) return { move, chance: 0 };
    const there = roomAt(world, room);
    const walked = spend(position, steps * TIME.step).position;
    if (there.type === 'goal') {
      const wins = isOpen(world, there, won, done) && steps * TIME.step <= daylight;
      return wins ? { move, chance: 1 } : weighed(move, planAfter(walked));
    }
    const arrived = { ...walked, room };
    const way = weighed(move, planAfter(arrived));
    return survey.bars[room] ? unready(way, arrived) : way;
  }

  function atChest(): Weighed[] {
    const pending = survey.stops.find(({ room }) => room === position.room);
    const tried = spend(position, TIME.try).position;
    const chance = chanceToOpen(roomOfType(world, position.room, 'chest'), survey.sword) / 100;
    const opened = weighed('o', planAfter(finished(tried), pending));
    const stuck = weighed('o', planAfter(tried));
    return [
      { ...opened, chance: chance * opened.chance + (1 - chance) * stuck.chance },
      ...(canBash(position)
        ? [weighed('b', planAfter(finished(bash(world, position).position), pending))]
        : []),
    ];
  }

  /**
   * A plan counts nothing behind a lock until its key is in hand. So that taking a key does not look
   * worse than leaving it, the best way to take it is worth what the plan that begins with it is.
   */
  function forTheKey(ways: Weighed[]): Weighed[] {
    const plan = standing.find(({ stops }) => stops[0]?.room === position.room);
    const holdsKey = world.rooms.some((_room, room) => keyRoomOf(world, room) === position.room);
    const best = Math.max(...ways.map(({ chance }) => chance));
    if (!plan || !holdsKey || best === 0) return ways;
    const lift = Math.max(1, chanceBy(plan) / best);
    return ways.map((way) => ({ ...way, chance: way.chance * lift }));
  }

  function atJoker(): Weighed[] {
    const pleased = laugh(world, position).position;
    const roused = { ...survey, bars: survey.bars.with(position.room, true) };
    const fight = revised(roused, outsetOf(position), standing);
    return [
      weighed('l', isStranded(world, pleased) ? undefined : planAfter(pleased)),
      unready(weighed('i', fight), position),
    ];
  }

  function moves(): Weighed[] {
    const healing = (move: Move, rule: typeof rest): Weighed =>
      weighed(move, planAfter(rule(world, position).position), PATIENCE);
    return [
      ...(position.phase === 'atChest' ? forTheKey(atChest()) : []),
      ...(position.phase === 'atJoker' ? atJoker() : []),
      ...exitsOf(world, position.room).map(({ direction, to }) =>
        walk(stepTowards(direction), to, 1),
      ),
      ...(wantsTrifle(world, position) ? [healing('t', eatTrifle)] : []),
      ...(canRest(world, position) ? [healing('r', rest)] : []),
    ];
  }

  return { walk, moves };
}

/** Every move on offer but the answer to a puzzle. */
export function weighMoves(
  world: World,
  position: Position,
  solvable: readonly number[] = [],
): Weighed[] {
  if (position.phase === 'fighting') return inFight(world, position, solvable);
  if (position.phase === 'choosing' || position.phase === 'crowded')
    return atPrize(world, position, solvable);
  return rambler(world, position, solvable).moves();
}
