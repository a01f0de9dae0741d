import { compact } from 'es-toolkit';
import type { Score, ScoreTable } from '../../../game/scoring';
import { counted } from '../../../game/words';
import { PUZZLE_TABLE, scoreOfPuzzle } from '../../../puzzles/attempt';
import type { Danger } from './content';
import type { LockSetup, Position } from './position';
import { medalOf, slidesMade } from './rules';

export function tableOfLock(danger: Danger): ScoreTable {
  return { key: `lock-par-${danger}`, label: `Lock ${danger}` };
}

/** Locks whose tiles fall by chance have tables of their own. */
export function scoreTable({ options: { lock }, content }: LockSetup): ScoreTable {
  if (content.puzzle) return PUZZLE_TABLE;
  if (!lock) return { key: 'lock', label: 'A lock' };
  return content.drops
    ? tableOfLock(lock)
    : { key: `lock-${lock}`, label: `Lock ${lock}, with luck` };
}

export function score(position: Position, { content }: LockSetup): Score | undefined {
  const { phase, slidesLeft } = position;
  if (phase !== 'open') return undefined;
  if (content.puzzle) return scoreOfPuzzle(content.puzzle);
  const medal = medalOf(position, content);
  const label = medal
    ? `${counted(slidesMade(position, content), 'slide')}, ${medal}`
    : `${counted(slidesLeft, 'slide')} to spare`;
  return { rank: [slidesLeft], label };
}

export function endingTitle(position: Position, { content }: LockSetup): string | undefined {
  if (position.phase === 'picking') return undefined;
  return position.phase === 'jammed'
    ? 'The lock jams'
    : compact(['The lock opens', medalOf(position, content)]).join(': ');
}
