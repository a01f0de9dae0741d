import type { Coach } from '../game/coach';
import type { Setup } from '../game/mode';
import { restore } from '../game/restore';
import { judgeMoves, summariseReview, type Judgement, type Review } from '../game/review';
import type { Save } from '../game/save';
import { coaches } from '../modes/coaches';
import { modes } from '../modes/registry';
import type { CoachReply, StartWorker } from './coach-protocol';
import { JOBS, type Progress } from './jobs';

function coachOf(mode: string): Coach {
  const coach = coaches[mode];
  if (!coach) throw new Error('this game has no coach');
  return coach;
}

function review(save: Save, progress: Progress): Review {
  const [game, coach] = [restore(save, modes), coachOf(save.mode)];
  const judgements: Judgement[] = [];
  for (const judgement of judgeMoves(game, coach)) {
    progress(judgements.push(judgement) / (game.cursor + 1));
  }
  return summariseReview(game, coach, judgements);
}

/** Tells each whole per cent once. */
function progressTo(reply: (reply: CoachReply) => void): Progress {
  let told = 0;
  return (share) => {
    const percent = Math.floor(100 * share);
    if (percent > told) reply({ type: 'progress', percent: (told = percent) });
  };
}

/** Answers on the caller's own thread: the window runs it in a worker, and the terminal directly. */
export const startCoach: StartWorker = (reply) => {
  let attended: { coach: Coach; setup: Setup } | undefined;
  return {
    send(request) {
      try {
        if (request.type === 'review') {
          reply({ type: 'reviewed', review: review(request.save, progressTo(reply)) });
        } else if (request.type === 'job') {
          reply({
            type: 'done',
            result: JOBS[request.name](request.input as never, progressTo(reply)),
          });
        } else if (request.type === 'attend') {
          attended = { coach: coachOf(request.mode), setup: request.setup };
        } else if (attended) {
          const advice = attended.coach.advise(request.position, attended.setup, request.effort);
          reply({ type: 'advice', advice });
        }
      } catch (error) {
        reply({ type: 'failed', cause: error instanceof Error ? error.message : String(error) });
      }
    },
    stop: () => void (attended = undefined),
  };
};
