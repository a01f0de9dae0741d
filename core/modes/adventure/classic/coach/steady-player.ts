import { memoize } from '../../../../memoize';
import {
  challengeAt,
  isChallenge,
  roomAt,
  START,
  type Challenge,
  type World,
} from '../../content/world';
import { isOpen } from '../../goal';
import { strengthOf, wound, type Strength } from '../../hero';
import { isLocked } from '../../keys';
import { exitsOf } from '../../map';
import { givesTrifle, prizeAtStake } from '../../rules';
import type { Position } from '../position';
import { chanceToWin, freshBout } from './odds';

// The review's yardstick: a player who gathers every chest and puzzle within reach, and then takes
// the safest challenge. It reads the whole world, so no hint may use it.

/** All that bears on winning. Walking is free, so where the hero stands does not. */
export type Progress = Pick<Position, 'done' | 'won' | 'carried' | 'health' | 'trifles'>;

/** In choosing a challenge, how much losing an enhancement weighs beside losing the game. */
const SETBACK = 0.3;
/** A lost enhancement is followed up this many times in a line of play, where it is at all likely. */
const SETBACKS_FOLLOWED = 2;
const UNLIKELY = 0.02;
/** With more challenges than this, following setbacks would take too long. */
const MANY_CHALLENGES = 24;

const studyOf = memoize((world: World) => ({
  known: new Map<string, number>(),
  setbacks: world.rooms.filter(isChallenge).length > MANY_CHALLENGES ? 0 : SETBACKS_FOLLOWED,
}));

/** The rooms within reach that still hold something, nearest the start first. */
function roomsLeft(world: World, done: ReadonlySet<number>): number[] {
  const reached = new Set([START]);
  const finished = [...done];
  for (const room of reached) {
    const { type } = roomAt(world, room);
    if (type === 'goal' || (type === 'fight' && !done.has(room))) continue;
    for (const { to } of exitsOf(world, room)) if (!isLocked(world, to, finished)) reached.add(to);
  }
  return [...reached].filter((room) => !done.has(room));
}

function carrying(world: World, progress: Progress, carried: readonly number[]): Progress {
  return { ...progress, carried: [...carried], health: strengthOf(world, carried).health };
}

function withPrizes(world: World, progress: Progress, rooms: readonly number[]): Progress {
  const done = [...progress.done, ...rooms];
  return carrying(world, { ...progress, done }, [...progress.carried, ...rooms]);
}

export function afterWinning(world: World, progress: Progress, room: number): Progress {
  return withPrizes(world, { ...progress, won: [...progress.won, room] }, [room]);
}

/** Nothing where losing ends the game. */
export function afterLosing(world: World, progress: Progress, room: number): Progress | undefined {
  if (prizeAtStake(challengeAt(world, room), progress.carried) === undefined) return undefined;
  return carrying(world, progress, progress.carried.slice(0, -1));
}

/** With the game at stake, each trifle buys a try that is broken off before any blow could be fatal. */
function oddsOf(challenge: Challenge, hero: Strength, { health, trifles }: Progress): number {
  const { creature, stakes } = challenge;
  const from = (start: number): number =>
    start > 0 ? chanceToWin(hero, creature, freshBout(creature, start)) : 0;
  if (trifles === 0 || stakes !== 'game') return from(health);
  const hardest = wound(creature, creature.extra, hero);
  const triesFail =
    (1 - from(health - hardest)) * (1 - from(hero.health - hardest)) ** (trifles - 1);
  return 1 - triesFail * (1 - from(hero.health));
}

interface Attempt {
  readonly room: number;
  readonly odds: number;
  readonly isSurvivable: boolean;
}

/** The challenges among these rooms, the safest first. */
function attemptsAt(world: World, progress: Progress, rooms: readonly number[]): Attempt[] {
  const hero = strengthOf(world, progress.carried);
  const riskOf = ({ odds, isSurvivable }: Attempt): number =>
    ((isSurvivable ? SETBACK : 1) * (1 - odds)) / (odds + Number.EPSILON);
  return rooms
    .flatMap((room) => {
      const challenge = roomAt(world, room);
      if (!isChallenge(challenge)) return [];
      const isSurvivable = prizeAtStake(challenge, progress.carried) !== undefined;
      return [{ room, odds: oddsOf(challenge, hero, progress), isSurvivable }];
    })
    .sort((one, other) => riskOf(one) - riskOf(other));
}

function chanceBy(
  { room, odds }: Attempt,
  world: World,
  progress: Progress,
  setbacks: number,
): number {
  const winning =
    odds > 0 ? odds * chanceFrom(world, afterWinning(world, progress, room), setbacks) : 0;
  const beaten = afterLosing(world, progress, room);
  if (!beaten) return winning;
  // A setback that is not followed up counts as one more try at the same odds.
  const isFollowed = setbacks > 0 && 1 - odds > UNLIKELY;
  return winning + (1 - odds) * (isFollowed ? chanceFrom(world, beaten, setbacks - 1) : winning);
}

/** A trifle heals, and so does a laugh that earns one. */
function afterSnack(
  world: World,
  progress: Progress,
  left: readonly number[],
): Progress | undefined {
  const { done, carried, trifles } = progress;
  if (trifles > 0) return carrying(world, { ...progress, trifles: trifles - 1 }, carried);
  const joker = left.find((index) => {
    const room = roomAt(world, index);
    return room.type === 'joker' && givesTrifle(room);
  });
  return joker === undefined
    ? undefined
    : carrying(world, { ...progress, done: [...done, joker] }, carried);
}

function playOn(world: World, progress: Progress, setbacks: number): number {
  const left = roomsLeft(world, new Set(progress.done));
  const isWon = left.some((index) => {
    const room = roomAt(world, index);
    return room.type === 'goal' && isOpen(world, room, progress.won);
  });
  if (isWon) return 1;
  const free = left.filter((index) => ['chest', 'puzzle'].includes(roomAt(world, index).type));
  if (free.length > 0) return chanceFrom(world, withPrizes(world, progress, free), setbacks);

  const attempts = attemptsAt(world, progress, left);
  const by = (attempt: Attempt | undefined): number =>
    attempt ? chanceBy(attempt, world, progress, setbacks) : 0;
  if (progress.health === strengthOf(world, progress.carried).health) return by(attempts[0]);
  // The wounded weigh two ways to heal first: a snack, and a challenge that heals them even if lost.
  const fed = afterSnack(world, progress, left);
  return Math.max(
    by(attempts[0]),
    by(attempts.find(({ isSurvivable }) => isSurvivable)),
    fed ? chanceFrom(world, fed, setbacks) : 0,
  );
}

function chanceFrom(world: World, progress: Progress, setbacks: number): number {
  const { known } = studyOf(world);
  const { done, won, carried, health, trifles } = progress;
  const sorted = (rooms: readonly number[]): string => String.fromCharCode(...rooms.toSorted());
  const key = JSON.stringify([sorted(done), sorted(won), carried, health, trifles, setbacks]);
  const chance = known.get(key) ?? playOn(world, progress, setbacks);
  known.set(key, chance);
  return chance;
}

/** The steady player's chance of winning the game from here. */
export function chanceOfGame(
  world: World,
  { done, won, carried, health, trifles }: Progress,
): number {
  return chanceFrom(world, { done, won, carried, health, trifles }, studyOf(world).setbacks);
}
