import type { FromWorker, ToWorker } from './messages';

export interface CoachWorker {
  send(message: ToWorker): void;
  /** Stops any search at once, and frees its memory. */
  dismiss(): void;
}

export function hireWorker(hear: (message: FromWorker) => void): CoachWorker {
  const worker = new Worker(new URL('./coach.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
  worker.onerror = () => hear({ type: 'failed', cause: 'it could not be started' });
  return {
    send: (message) => worker.postMessage(message),
    dismiss: () => worker.terminate(),
  };
}
