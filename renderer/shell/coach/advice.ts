import { useEffect, useRef, useState } from 'react';
import type { Advice, Effort } from '../../../core/game/coach';
import type { Game } from '../../../core/game/game';
import type { Phased } from '../../../core/game/mode';
import { hireWorker } from './worker';

interface Question {
  readonly position: Phased;
  readonly effort: Effort;
}

interface Answer {
  readonly advice?: Advice;
  readonly failure?: string;
}

/** The coach's answer for exactly this position, and nothing while it is still thinking. */
export function useAdvice({ mode, setup, position }: Game, effort: Effort): Answer {
  const [answered, setAnswered] = useState<Answer & { position?: Phased }>({});
  const ask = useRef<(question: Question) => void>(undefined);

  useEffect(() => {
    // One question at a time, and only the newest waits: fast play never builds up a queue.
    let [asked, waiting]: (Question | undefined)[] = [];
    const askNext = (): void => {
      [asked, waiting] = [waiting, undefined];
      if (asked) worker.send({ type: 'advise', ...asked });
    };
    const worker = hireWorker((message) => {
      const about = asked?.position;
      if (message.type === 'advice') setAnswered({ position: about, advice: message.advice });
      if (message.type === 'failed') setAnswered({ position: about, failure: message.cause });
      askNext();
    });
    worker.send({ type: 'attend', mode: mode.id, setup });
    ask.current = (question) => {
      waiting = question;
      if (!asked) askNext();
    };
    return () => worker.dismiss();
  }, [mode, setup]);

  useEffect(() => ask.current?.({ position, effort }), [position, effort]);
  return answered.position === position ? answered : {};
}
