import type { Coach } from '../../../core/game/coach';
import type { Setup } from '../../../core/game/mode';
import { restore } from '../../../core/game/restore';
import { judgeMoves, summariseReview, type Judgement } from '../../../core/game/review';
import type { Save } from '../../../core/game/save';
import { coaches } from '../../../core/modes/coaches';
import { modes } from '../../../core/modes/registry';
import type { FromWorker, ToWorker } from './messages';

let attended: { coach: Coach; setup: Setup } | undefined;

function reply(message: FromWorker): void {
  postMessage(message);
}

function coachOf(mode: string): Coach {
  const coach = coaches[mode];
  if (!coach) throw new Error('this game has no coach');
  return coach;
}

function review(save: Save): void {
  const [game, coach] = [restore(save, modes), coachOf(save.mode)];
  const judgements: Judgement[] = [];
  let told = 0;
  for (const judgement of judgeMoves(game, coach)) {
    const percent = Math.floor((100 * judgements.push(judgement)) / (game.cursor + 1));
    if (percent > told) reply({ type: 'progress', percent: (told = percent) });
  }
  reply({ type: 'reviewed', review: summariseReview(game, coach, judgements) });
}

addEventListener('message', ({ data: message }: MessageEvent<ToWorker>) => {
  try {
    if (message.type === 'review') review(message.save);
    else if (message.type === 'attend') {
      attended = { coach: coachOf(message.mode), setup: message.setup };
    } else if (attended) {
      const advice = attended.coach.advise(message.position, attended.setup, message.effort);
      reply({ type: 'advice', advice });
    }
  } catch (error) {
    reply({ type: 'failed', cause: error instanceof Error ? error.message : String(error) });
  }
});
