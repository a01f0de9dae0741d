import { useEffect, useState } from 'react';
import type { JobInput, JobName, JobResult } from '../../core/app/worker/jobs';
import { runJob } from '../../core/app/worker/run-job';
import { startWorker } from '../host/worker';

export interface JobState<Result> {
  readonly result?: Result;
  readonly percent?: number;
  readonly failure?: string;
}

/** Runs one of the `JOBS` in a worker, and again whenever `input` is another object. */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): JobState<JobResult<Name>> {
  const [state, setState] = useState<JobState<JobResult<Name>> & { input?: unknown }>({});
  useEffect(() => {
    const control = new AbortController();
    const onProgress = (percent: number): void => setState({ input, percent });
    runJob(startWorker, name, input, { onProgress, signal: control.signal }).then(
      (result) => setState({ input, result }),
      (error: unknown) => setState({ input, failure: String(error) }),
    );
    return () => control.abort();
  }, [name, input]);
  return state.input === input ? state : {};
}
