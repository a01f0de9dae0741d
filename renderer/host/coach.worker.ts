import type { CoachRequest } from '../../core/app/coach-protocol';
import { startCoach } from '../../core/app/coach-service';

const coach = startCoach((reply) => postMessage(reply));

addEventListener('message', ({ data }: MessageEvent<CoachRequest>) => coach.send(data));
