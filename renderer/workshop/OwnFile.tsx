import type { ReactNode } from 'react';
import Save from '~icons/game-icons/save';
import { Button } from '../ui/Button';
import { useEditor, useEditorActor } from './editor-context';
import styles from './Editor.module.css';

/** For an author who also works on the piece in another editor. */
export function FileButton(): ReactNode {
  const { send } = useEditorActor();
  const name = useEditor(({ context }) => context.draft.file?.name);
  const isDiverged = useEditor((snapshot) => snapshot.matches({ file: 'diverged' }));
  return (
    <Button
      look="quiet"
      icon={Save}
      title="Drafts are kept anyway. A file is for working in another editor too."
      unavailable={isDiverged}
      onPress={() => send({ type: 'saveToFile' })}
    >
      {name ? `Save to ${name}` : 'Keep in a file…'}
    </Button>
  );
}

export function Rivalry(): ReactNode {
  const { send } = useEditorActor();
  const name = useEditor(
    (snapshot) => snapshot.matches({ file: 'diverged' }) && snapshot.context.rival?.name,
  );
  if (!name) return null;
  return (
    <div role="alert" className={styles.strip}>
      <p>
        <b>{name} was changed elsewhere, and so was this draft.</b> Choose which to go on with. The
        other is kept as a draft of its own.
      </p>
      <Button onPress={() => send({ type: 'resolve', keep: 'draft' })}>This draft</Button>
      <Button onPress={() => send({ type: 'resolve', keep: 'file' })}>The file</Button>
    </div>
  );
}
