import { rulesetFor } from '../../game/mode';
import { restore } from '../../game/saves/restore';
import type { Save } from '../../game/saves/save';
import type { Situation } from '../../game/situation';
import { findMode, modes } from '../../modes/registry';
import type { Coach } from '../../study/coach';
import { withSteps } from '../../study/hints';
import { reviewGame } from '../../study/review';
import type { Review } from '../../study/schema';
import type { CoachReply, CoachRequest, StartWorker } from './coach-protocol';
import { JOBS, type Progress } from './jobs';

async function coachOf({ rules }: Pick<Situation, 'rules'>): Promise<Coach> {
  if (!rules.loadCoach) throw new Error('these rules have no coach');
  return rules.loadCoach();
}

async function review(save: Save, progress: Progress): Promise<Review> {
  const game = restore(save, modes);
  return reviewGame(game, await coachOf(game), progress);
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
export const startCoach: StartWorker = (hear) => {
  let attended: Omit<Situation, 'position'> | undefined;
  let isStopped = false;
  const reply = (message: CoachReply): void => {
    if (!isStopped) hear(message);
  };
  const answer = async (request: CoachRequest): Promise<void> => {
    if (request.type === 'review') {
      reply({ type: 'reviewed', review: await review(request.save, progressTo(reply)) });
    } else if (request.type === 'job') {
      const result: unknown = await JOBS[request.name](request.input as never, progressTo(reply));
      reply({ type: 'done', result });
    } else if (request.type === 'attend') {
      const { setup } = request;
      const mode = findMode(request.mode);
      attended = mode && { rules: rulesetFor(mode, setup.options, setup.content), setup };
    } else if (attended) {
      const { setup } = attended;
      const coach = await coachOf(attended);
      const { position, effort } = request;
      const advice = coach.advise(position, setup, effort);
      reply({
        type: 'advice',
        advice: effort === 'hint' ? withSteps(advice, { ...attended, position }, coach) : advice,
      });
    }
  };
  return {
    send(request) {
      answer(request).catch((error: unknown) =>
        reply({ type: 'failed', cause: error instanceof Error ? error.message : String(error) }),
      );
    },
    stop: () => void (isStopped = true),
  };
};
