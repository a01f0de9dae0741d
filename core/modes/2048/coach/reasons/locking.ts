// Reasons about room: the board locks, or comes nearer to it.
import type { Explanation } from '../../../../study/coach';
import { counted } from '../../../../game/words';
import { freeCells } from '../../board';
import { lockRisk, mostMerges } from './facts';
import { howOften, type Mistake, type Reason } from './reason';

const MOST_ROUNDS = 4;
const LEAST_RISK = 0.05;
const CROWDED = 3;

/** Whether the added risk of locking is worth a word, and is this share of what the move cost. */
function accountsFor(
  share: number,
  { played, best }: Mistake,
  risk: number,
  bestRisk: number,
): boolean {
  if (risk - bestRisk < LEAST_RISK) return false;
  const lost = (best.chance * (risk - bestRisk)) / (1 - bestRisk);
  return lost >= share * (best.chance - played.chance);
}

/** Only the last free cell can lock a board, so it is a 2 that does it, or a 4, or both. */
function lockingTiles(risk: number): string {
  if (risk === 1) return ', whichever tile comes';
  return risk > 0.5
    ? ' nine times in ten: only a 4 saves it'
    : ' one time in ten, when the new tile is a 4';
}

function locksNow(mistake: Mistake, share: number): Explanation | undefined {
  const { played, best } = mistake;
  const risk = lockRisk(played.board, 1);
  if (!accountsFor(share, mistake, risk, lockRisk(best.board, 1))) return undefined;
  return {
    reason: `${played.label} locks the board${lockingTiles(risk)}.`,
    hint: 'After each slide, where does the new tile land, and can anything merge then?',
  };
}

function locksSoon(mistake: Mistake, share: number): Explanation | undefined {
  const { played, best } = mistake;
  for (let rounds = 2; rounds <= MOST_ROUNDS; rounds++) {
    const risk = lockRisk(played.board, rounds);
    const bestRisk = lockRisk(best.board, rounds);
    if (!accountsFor(share, mistake, risk, bestRisk)) continue;
    const within = rounds === 2 ? 'by your next move' : `within ${rounds - 1} more moves`;
    const instead = bestRisk === 0 ? 'it need not' : `it does so ${howOften(bestRisk)}`;
    return {
      reason: `After ${played.label} the board locks ${within} ${howOften(risk)}, however well you play. After ${best.label} ${instead}.`,
      hint: 'The board is nearly full. Which slide leaves merges for the moves after it?',
    };
  }
  return undefined;
}

/** Names the nearest risk of locking that is at least this share of what the move cost. */
export function risksLocking(share: number): Reason {
  return (mistake) => locksNow(mistake, share) ?? locksSoon(mistake, share);
}

export const crowdsBoard: Reason = ({ played, best }) => {
  const free = freeCells(played.board).length;
  const bestFree = freeCells(best.board).length;
  if (free > CROWDED || bestFree <= free) return undefined;
  return {
    reason: `${played.label} leaves only ${counted(free, 'free cell')} for the new tile, where ${best.label} leaves ${bestFree}.`,
    hint: 'Space is short. Which slide frees the most?',
  };
};

export const leavesFewMerges: Reason = ({ played, best }) => {
  const free = freeCells(played.board).length;
  const merges = mostMerges(played.board);
  const bestMerges = mostMerges(best.board);
  // A merge that was put off is not one that was gained.
  const isOnlyPutOff = freeCells(best.board).length + bestMerges <= free + merges;
  if (free > CROWDED || bestMerges <= merges || isOnlyPutOff) return undefined;
  const ready = merges === 0 ? 'no merge' : `only ${counted(merges, 'merge')}`;
  return {
    reason: `${played.label} leaves a crowded board with ${ready} ready for your next slide. ${best.label} leaves ${bestMerges}.`,
    hint: 'Space is short. Which slide leaves the most to merge on your next move?',
  };
};
