import type { Coach } from '../game/coach';
import type { Setup } from '../game/mode';
import { restore } from '../game/restore';
import { judgeMoves, summariseReview, type Judgement } from '../game/review';
import type { Save } from '../game/save';
import { coaches } from '../modes/coaches';
import { modes } from '../modes/registry';
import type { CoachReply, StartWorker } from './coach-protocol';

function coachOf(mode: string): Coach {
  const coach = coaches[mode];
  if (!coach) throw new Error('this game has no coach');
  return coach;
}

function review(save: Save, reply: (reply: CoachReply) => void): void {
  const [game, coach] = [restore(save, modes), coachOf(save.mode)];
  const judgements: Judgement[] = [];
  let told = 0;
  for (const judgement of judgeMoves(game, coach)) {
    const percent = Math.floor((100 * judgements.push(judgement)) / (game.cursor + 1));
    if (percent > told) reply({ type: 'progress', percent: (told = percent) });
  }
  reply({ type: 'reviewed', review: summariseReview(game, coach, judgements) });
}

/** Answers on the caller's own thread: the window runs it in a worker, and the terminal directly. */
export const startCoach: StartWorker = (reply) => {
  let attended: { coach: Coach; setup: Setup } | undefined;
  return {
    send(request) {
      try {
        if (request.type === 'review') review(request.save, reply);
        else if (request.type === 'attend') {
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
