// Reasons about a merge that the better move makes or prepares.
import { highestTile } from '../../board';
import { readyPairs } from './facts';
import { madeBy, type Reason } from './reason';

/** Smaller pairs come by all the time. */
const LEAST_TILE = 8;

export const missesGoal: Reason = ({ goal, played, best }) => {
  if (highestTile(best.board) < goal) return undefined;
  return {
    reason: `${best.label} makes ${goal} at once, and ${played.label} does not.`,
    hint: 'Look at your two largest tiles.',
  };
};

export const splitsPair: Reason = ({ played, best }) => {
  const tile = Math.max(0, ...madeBy(best)) / 2;
  const isMatched = madeBy(played).some((made) => made > tile);
  if (tile < LEAST_TILE || isMatched || readyPairs(played.board).includes(tile)) return undefined;
  return {
    reason: `${played.label} splits up the two ${tile}s that ${best.label} merges.`,
    hint: 'Which merge will be gone if you do not take it now?',
  };
};

export const missesLineUp: Reason = ({ board, played, best }) => {
  const tile = Math.max(0, ...readyPairs(best.board));
  const instead = [...readyPairs(played.board), ...madeBy(played).map((made) => made / 2)];
  if (tile < LEAST_TILE || instead.some((other) => other >= tile)) return undefined;
  const does = readyPairs(board).includes(tile)
    ? `keeps two ${tile}s in line`
    : `lines up two ${tile}s`;
  return {
    reason: `${best.label} ${does}, ready to merge, and ${played.label} does not.`,
    hint: 'Which slide prepares a large merge for your next move?',
  };
};
