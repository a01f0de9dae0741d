// In a lock, time counts for more than room, so the reasons about merging come first.
import type { Comparison, Explanation } from '../../../../study/coach';
import { counted, percent } from '../../../../game/words';
import type { Board } from '../../board';
import { firstReason } from '../../coach/reasons/explain';
import { risksLocking } from '../../coach/reasons/locking';
import { missesGoal, missesLineUp, splitsPair } from '../../coach/reasons/merging';
import { entersMiddle, partsNeighbours, wedgesTile } from '../../coach/reasons/placing';
import type { Reason } from '../../coach/reasons/reason';
import { EXACT_SLIDES, fewestSlides, usualSlides } from './chance';

/** With more slides than this to spare, one more or less is not the story. */
const FEW_TO_SPARE = 4;

const PICTURE_IT =
  'Picture the board after each slide. From which can the large tiles meet soonest?';

function losesTime(slidesLeft: number): Reason {
  return ({ goal, played, best }) => {
    const needs = fewestSlides(played.board, goal);
    const bestNeeds = fewestSlides(best.board, goal);
    if (needs <= bestNeeds || slidesLeft - needs > FEW_TO_SPARE) return undefined;
    return {
      reason: `After ${played.label}, ${goal} is at least ${counted(needs, 'slide')} away, and you have ${slidesLeft} left. After ${best.label} it may be only ${bestNeeds}.`,
      hint: `Count the merges between here and ${goal}. Which can be made now?`,
    };
  };
}

/** Further than this, a count of slides says nothing. */
const FAR = 40;

function takesLonger(slidesLeft: number): Reason {
  return ({ goal, played, best }) => {
    const usual = usualSlides(played.board, goal, FAR);
    const bestUsual = usualSlides(best.board, goal, FAR);
    if (usual <= bestUsual) return undefined;
    const needs = usual > FAR ? `over ${FAR}` : usual;
    return {
      reason: `This is the slower way: a steady player usually needs ${needs} more slides after ${played.label}, and ${bestUsual} after ${best.label}. You have ${slidesLeft}.`,
      hint: PICTURE_IT,
      // Only the trials vouch for it.
      isDebatable: true,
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
    takesLonger(slides - 1),
  ];
  const isExact = slides <= EXACT_SLIDES;
  return (
    firstReason(reasons, board, goal, comparison) ?? {
      reason: `With ${counted(slides - 1, 'slide')} left, ${isExact ? 'best play' : 'a steady player'} makes ${goal} ${percent(played.value)} of the time after ${played.label}, and ${percent(best.value)} after ${best.label}.`,
      hint: PICTURE_IT,
      isDebatable: !isExact,
    }
  );
}
