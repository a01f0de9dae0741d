import type { CoachRequest } from '../../core/app/worker/coach-protocol';
import { startCoach } from '../../core/app/worker/coach-service';

const coach = startCoach((reply) => postMessage(reply));

addEventListener('message', ({ data }: MessageEvent<CoachRequest>) => coach.send(data));
