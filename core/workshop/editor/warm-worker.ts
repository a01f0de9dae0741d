import type { CoachReply, CoachWorker, StartWorker } from '../../app/worker/coach-protocol';

/** Keeps a worker that has finished its job for the next, since starting one takes longer than a check. */
export function keepingWarm(startWorker: StartWorker): { start: StartWorker; end: () => void } {
  let idle: { worker: CoachWorker; hear: (reply: CoachReply) => void } | undefined;
  const start: StartWorker = (hear) => {
    let isDone = false;
    const own: NonNullable<typeof idle> = idle ?? {
      hear,
      worker: startWorker((reply) => own.hear(reply)),
    };
    idle = undefined;
    own.hear = (reply) => {
      isDone = reply.type === 'done';
      hear(reply);
    };
    let isStopped = false;
    return {
      send: (request) => own.worker.send(request),
      stop() {
        if (isStopped) return;
        isStopped = true;
        if (isDone) idle = own;
        else own.worker.stop();
      },
    };
  };
  const end = (): void => {
    idle?.worker.stop();
    idle = undefined;
  };
  return { start, end };
}
