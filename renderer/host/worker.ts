import type { CoachReply, StartWorker } from '../../core/app/worker/coach-protocol';

export const startWorker: StartWorker = (hear) => {
  const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<CoachReply>) => hear(data);
  worker.onerror = () => hear({ type: 'failed', cause: 'it could not be started' });
  return { send: (request) => worker.postMessage(request), stop: () => worker.terminate() };
};
