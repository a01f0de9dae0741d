import { useEffect, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Waiting } from '../ui/Waiting';
import { useEditor, useEditorActor } from './editor-context';
import styles from './Editor.module.css';

export function Playtest(): ReactNode {
  const { send } = useEditorActor();
  const state = useEditor(({ value }) => value.playtest);
  const percent = useEditor(({ context }) => context.percent);
  const verdict = useEditor(({ context }) => context.verdict);
  const isStale = useEditor(({ context }) => context.verdict?.content !== context.content);
  const hasForms = useEditor((snapshot) => snapshot.matches({ view: 'forms' }));
  const offer = state === 'told' && verdict?.offer;
  const isShown = state !== 'unasked';
  useEffect(() => {
    if (!isShown) return;
    // Esc closes this first, and leaves the workshop only after that.
    const hear = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.defaultPrevented) return;
      event.preventDefault();
      send({ type: 'dismissPlaytest' });
    };
    document.addEventListener('keydown', hear);
    return () => document.removeEventListener('keydown', hear);
  }, [isShown, send]);
  if (!isShown) return null;
  const isTold = state === 'told' && verdict;
  return (
    <section aria-label="Is it fair?" tabIndex={-1} className={styles.strip}>
      <div role="status">
        {isTold ? (
          <>
            <b>{verdict.headline}</b> {verdict.remarks.join(' ')}{' '}
            {isStale && <small>That was before your latest changes.</small>}
          </>
        ) : (
          <div aria-live="off">
            <Waiting label="Bots are playing it" percent={percent} />
          </div>
        )}
      </div>
      {offer && hasForms && !isStale && (
        <Button onPress={() => send({ type: 'edit', edits: [offer.edit] })}>{offer.label}</Button>
      )}
      <Button look="quiet" onPress={() => send({ type: 'dismissPlaytest' })}>
        {isTold ? 'Dismiss' : 'Stop'}
      </Button>
    </section>
  );
}
