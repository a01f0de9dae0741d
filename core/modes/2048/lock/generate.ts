import { omit, range, sum } from 'es-toolkit';
import { seedRandom, takeDice, type Dice } from '../../../game/random';
import { ratedNear, ratingOfWays, RATINGS } from '../../../puzzles/difficulty';
import type { LockIdea } from '../../../puzzles/kinds';
import { Maze, needs } from '../../../puzzles/maze';
import type { Direction } from '../board';
import { LOCK_SIZE, lockSchema, type Danger, type Drop, type Lock } from './content';
import { lockSpace, quickest, turned, type Turned } from './space';

const CELLS = LOCK_SIZE ** 2;
const RATING_PER_BIT = 270;

/** What each difficulty of lock is rated at. */
const RATING_OF: Record<Danger, number> = { 1: 700, 2: 1000, 3: 1350, 4: 1700, 5: 2100 };

/** Silver is one slide over par, and bronze is this many. */
const SPARE_SLIDES = 2;

/** Breaks the goal into tiles that add up to it, mostly by halving the smallest. */
function piecesOf(goal: number, splits: number, dice: Dice): number[] {
  const pieces = [goal];
  for (let split = 0; split < splits; split++) {
    const whole = pieces.filter((piece) => piece > 2).sort((one, other) => one - other);
    const piece = dice.chance(3, 4) ? whole[0] : dice.pick(whole);
    if (piece) pieces.splice(pieces.indexOf(piece), 1, piece / 2, piece / 2);
  }
  return pieces.sort((one, other) => other - one);
}

function rollLock(par: number, dice: Dice): Pick<Lock, 'board' | 'goal'> & { drops: Drop[] } {
  const goal = dice.pick(par < 5 ? ([32, 64, 128] as const) : ([64, 128, 256] as const));
  const pieces = piecesOf(goal, dice.between(Math.max(2, par - 2), par), dice);
  const drops = range(par + SPARE_SLIDES).map((): Drop => ({
    cell: dice.between(0, CELLS - 1),
    value: dice.pick([2, 2, 4] as const),
  }));
  // Sometimes the smallest piece is still in the post.
  const last = pieces.at(-1);
  if ((last === 2 || last === 4 || last === 8) && dice.chance(1, 3)) {
    pieces.pop();
    drops[0] = { cell: dice.between(0, CELLS - 1), value: last };
  }
  const clutter = range(dice.between(0, 2)).map(() => dice.pick([2, 4, 8]));
  const tiles = [...pieces, ...clutter];
  return { goal, drops, board: dice.shuffle(range(CELLS).map((cell) => tiles[cell] ?? 0)) };
}

/** The merges that would make the goal out of the board's largest tiles. */
function mergesFor({ board, goal }: Pick<Lock, 'board' | 'goal'>): number {
  const tiles = board.toSorted((one, other) => other - one);
  return tiles.findIndex((_, place) => sum(tiles.slice(0, place + 1)) >= goal);
}

function ideaOf(
  lock: Pick<Lock, 'board' | 'goal'>,
  { slides, space, ways }: NonNullable<ReturnType<typeof quickest>>,
): LockIdea {
  const bestOnOffer = (from: Turned): number =>
    Math.max(...space.plays(from).map((play) => space.after(from, play).best));
  const undropped = new Maze(lockSpace({ goal: lock.goal }, slides));
  const dropped = new Maze(space);
  /** A merge that would do, but for the tile that it lets in. */
  const isSpoilt = (from: Turned, play: Direction): boolean => {
    const next = space.after(from, play);
    return (
      next.merges > 0 &&
      !next.isBlocked &&
      !dropped.from(next) &&
      undropped.from(undropped.space.after(from, play)) !== undefined
    );
  };
  if (needs(ways, ({ from, to }) => to.state.best < bestOnOffer(from) && bestOnOffer(from) > 2))
    return 'patience';
  if (sum(lock.board) < lock.goal) return 'drop';
  if (mergesFor(lock) > slides) return 'double';
  if (
    needs(
      ways,
      ({ from, to }) =>
        to.state.isBlocked && space.plays(from).some((play) => isSpoilt(from, play)),
    )
  )
    return 'block';
  return needs(ways, ({ to }) => to.state.merges === 0) ? 'shuffle' : 'chain';
}

/** A lock of about this rating, with a par that is proved. It allows two slides more. */
function lockRated(
  rating: number,
  dice: Dice,
  wanted?: LockIdea,
): Lock & Required<Pick<Lock, 'par' | 'puzzle'>> {
  const longest = Math.round(3 + (rating - RATINGS.least) / 450);
  const { lock } = ratedNear(rating, 0.25, () => {
    const most = dice.between(Math.max(3, longest - 1), longest + Number(wanted !== undefined));
    const rolled = rollLock(most, dice);
    const solved = quickest(rolled, turned(rolled.board, 0), most);
    if (!solved || solved.slides < 3) return undefined;
    const { slides: par, space, ways } = solved;
    const idea = ideaOf(rolled, solved);
    if (wanted && idea !== wanted) return undefined;
    const puzzle = { rating: ratingOfWays(space, ways, RATING_PER_BIT), idea };
    return { ...puzzle, lock: { ...rolled, slides: par + SPARE_SLIDES, par, puzzle } };
  });
  return lock;
}

/** It allows only its par. */
export function generateLockPuzzle(seed: string, rating: number, idea?: LockIdea): Lock {
  const dice = takeDice(seedRandom(`lock puzzle ${seed}`));
  // Left to chance, most locks turn on the same two ideas. Hard ones with the others are slow to find.
  const dealt =
    rating <= 1800 && dice.chance(1, 3)
      ? dice.pick(['double', 'block', 'drop'] as const)
      : undefined;
  const lock = lockRated(rating, dice, idea ?? dealt);
  return lockSchema.parse({ ...lock, slides: lock.par, drops: lock.drops?.slice(0, lock.par - 1) });
}

export function generateLock(seed: string, danger: Danger): Lock {
  return lockSchema.parse(
    omit(lockRated(RATING_OF[danger], takeDice(seedRandom(`lock ${danger}:${seed}`))), ['puzzle']),
  );
}
