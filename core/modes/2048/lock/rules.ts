import type { Step } from '../../../game/setup';
import { highestTile } from '../board';
import { spawn } from '../rules';
import type { Drop, Lock } from './content';
import type { Happening, Position } from './position';

export const LOCK_MEDALS = ['gold', 'silver', 'bronze'] as const;

export function slidesMade({ slidesLeft }: Pick<Position, 'slidesLeft'>, { slides }: Lock): number {
  return slides - slidesLeft;
}

/** The tiles that are still to fall, the next first. */
export function dropsToCome(position: Position, lock: Lock): Drop[] {
  return position.phase === 'picking'
    ? (lock.drops?.slice(slidesMade(position, lock), lock.slides - 1) ?? [])
    : [];
}

export function dropNext(position: Position, lock: Lock): Step<Position, Happening> {
  if (!lock.drops) return spawn(position);
  const drop = lock.drops[slidesMade(position, lock)];
  if (!drop || highestTile(position.board) >= lock.goal) return { position, happened: [] };
  if (position.board[drop.cell])
    return { position, happened: [{ type: 'keptOut', value: drop.value }] };
  return {
    position: { ...position, board: position.board.with(drop.cell, drop.value) },
    happened: [{ type: 'spawned', ...drop }],
  };
}

/** Gold is par, silver one slide more, and bronze any other opening. A puzzle gives none. */
export function medalOf(position: Position, lock: Lock): (typeof LOCK_MEDALS)[number] | undefined {
  if (position.phase !== 'open' || !lock.par || lock.puzzle) return undefined;
  return LOCK_MEDALS[Math.max(0, slidesMade(position, lock) - lock.par)] ?? 'bronze';
}
