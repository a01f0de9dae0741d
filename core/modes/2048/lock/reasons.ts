// In a lock, time counts for more than room, so the reasons about merging come first.
import type { Comparison, Explanation } from '../../../game/coach';
import { counted, percent } from '../../../game/words';
import type { Board } from '../board';
import { firstReason } from '../reasons/explain';
import { risksLocking } from '../reasons/locking';
import { missesGoal, missesLineUp, splitsPair } from '../reasons/merging';
import { entersMiddle, partsNeighbours, wedgesTile } from '../reasons/placing';
import type { Reason } from '../reasons/reason';
import { EXACT_SLIDES, fewestSlides } from './chance';

/** With more slides than this to spare, one more or less is not the story. */
const FEW_TO_SPARE = 4;

function losesTime(slidesLeft: number): Reason {
  return ({ goal, played, best }) => {
    const [needs, bestNeeds] = [fewestSlides(played.board, goal), fewestSlides(best.board, goal)];
    if (needs <= bestNeeds || slidesLeft - needs > FEW_TO_SPARE) return undefined;
    return {
      reason: `After ${played.label}, ${goal} is at least ${counted(needs, 'slide')} away, and you have ${slidesLeft} left. After ${best.label} it may be only ${bestNeeds}.`,
      hint: `Count the merges between here and ${goal}. Which can be made now?`,
    };
  };
}

export function explainLock(
  board: Board,
  goal: number,
  slides: number,
  comparison: Comparison,
): Explanation {
  const { played, best } = comparison;
  const reasons = [
    missesGoal,
    losesTime(slides - 1),
    risksLocking(1 / 3),
    splitsPair,
    missesLineUp,
    partsNeighbours,
    wedgesTile,
    entersMiddle,
  ];
  const isExact = slides <= EXACT_SLIDES;
  return (
    firstReason(reasons, board, goal, comparison) ?? {
      reason: `With ${counted(slides - 1, 'slide')} left, ${isExact ? 'best play' : 'a steady player'} makes ${goal} ${percent(played.value)} of the time after ${played.label}, and ${percent(best.value)} after ${best.label}.`,
      hint: 'Picture the board after each slide. From which can the large tiles meet soonest?',
      isDebatable: !isExact,
    }
  );
}
