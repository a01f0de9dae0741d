import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { Session } from '../../../core/app/session/session.machine';

/** An undo adds nothing to the story, so a screen reader hears of it here. */
export function UndoAnnouncer({ session }: { readonly session: Session }): ReactNode {
  const [words, setWords] = useState('');
  useLayoutEffect(() => {
    const listeners = [
      session.on('moved', () => setWords('')),
      session.on('undone', ({ game: { cursor, rules, position, setup } }) =>
        setWords(`Move ${cursor + 1} undone. ${rules.describe(position, setup)}.`),
      ),
    ];
    return () => listeners.forEach((listener) => listener.unsubscribe());
  }, [session]);
  return (
    <p role="status" className="visually-hidden">
      {words}
    </p>
  );
}
