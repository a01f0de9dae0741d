import type { Advice } from '../../core/study/coach';
import { setUp } from '../../core/game/game';
import type { Dice } from '../../core/game/random';
import { canSlide, DIRECTIONS, type Board, type Direction } from '../../core/modes/2048/board';
import { tilesCoach } from '../../core/modes/2048/classic/coach/coach';
import { begin, type Position, type TilesSetup } from '../../core/modes/2048/classic/position';
import { analyse } from '../../core/modes/2048/coach/search/analyse';
import { goalOf } from '../../core/modes/2048/goal';
import { tiles } from '../../core/modes/2048/mode';
import { slideTiles, spawn, WINNING_TILE } from '../../core/modes/2048/rules';

type Player = (board: Board, dice: Dice) => Direction | undefined;

const atRandom: Player = (board, dice) =>
  dice.shuffle(DIRECTIONS).find((direction) => canSlide(board, direction));
const intoCorner: Player = (board, dice) =>
  [...dice.shuffle(['left', 'up'] as const), 'right' as const, 'down' as const].find((direction) =>
    canSlide(board, direction),
  );
const lookingAhead =
  (depth: number): Player =>
  (board) =>
    analyse(board, depth).best;
const slipping =
  (outOf: number): Player =>
  (board, dice) =>
    (dice.chance(1, outOf) ? atRandom : lookingAhead(1))(board, dice);

export const GOOD = [lookingAhead(1), lookingAhead(2)];
export const CARELESS = [atRandom, intoCorner, slipping(4), slipping(16)];

interface Sample {
  readonly position: Position;
  readonly played: Direction;
}

/** The size of the board, and the tile that is played for. */
export interface Challenge {
  readonly size: number;
  readonly goal: number;
}

/** Where the goal comes up: a new game, or for a later goal one that has been played so far. */
function opening({ size, goal }: Challenge, seed: string): Position {
  let position = spawn(spawn(begin(setUp(tiles, seed, { size }) as TilesSetup)).position).position;
  while (goal > WINNING_TILE && goalOf(position.board) < goal) {
    const { best } = analyse(position.board, 2);
    if (!best) return opening({ size, goal }, `${seed}+`);
    position = spawn(slideTiles(position, best).position).position;
  }
  return position;
}

/** So many moves, each kept one time in `sparseness`, from whole games of each player in turn. */
export function sampleMoves(
  challenge: Challenge,
  players: readonly Player[],
  { count, sparseness, dice }: { count: number; sparseness: number; dice: Dice },
): Sample[] {
  return players.flatMap((player) => {
    const samples: Sample[] = [];
    while (samples.length < count / players.length) {
      let position = opening(challenge, String(dice.between(0, 1e9)));
      while (!position.board.includes(challenge.goal)) {
        const played = player(position.board, dice);
        if (!played) break;
        if (dice.chance(1, sparseness)) samples.push({ position, played });
        position = spawn(slideTiles(position, played).position).position;
      }
    }
    return dice.shuffle(samples).slice(0, count / players.length);
  });
}

export function adviceOn(position: Position, size: number): Advice {
  return tilesCoach.advise(position, setUp(tiles, 'any', { size }) as TilesSetup, 'review');
}
