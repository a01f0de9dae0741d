import type { StartWorker } from './coach-protocol';
import type { JobInput, JobName, JobResult } from './jobs';

export interface Watcher {
  readonly onProgress?: (percent: number) => void;
  /** Stops the job, whose promise then never settles. */
  readonly signal?: { addEventListener(type: 'abort', listener: () => void): void };
}

/** Each job has a worker of its own, which ends with it. */
export function runJob<Name extends JobName>(
  startWorker: StartWorker,
  name: Name,
  input: JobInput<Name>,
  { onProgress, signal }: Watcher = {},
): Promise<JobResult<Name>> {
  return new Promise((resolve, reject) => {
    const worker = startWorker((reply) => {
      if (reply.type === 'progress') return onProgress?.(reply.percent);
      worker.stop();
      if (reply.type === 'done') resolve(reply.result as JobResult<Name>);
      else if (reply.type === 'failed') reject(new Error(reply.cause));
    });
    signal?.addEventListener('abort', () => worker.stop());
    worker.send({ type: 'job', name, input });
  });
}
