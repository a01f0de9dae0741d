import { useMemo, useState, type ReactNode } from 'react';
import { MAX_ILLUSTRATED_SIZE } from '../../core/content/source';
import { counted } from '../../core/game/words';
import { pageAt } from '../../core/workshop/pages';
import { found, replacing, wordsIn } from '../../core/workshop/prose';
import { Button } from '../ui/Button';
import { formatTime } from '../ui/dates';
import { TextField } from '../ui/fields';
import { useEditor, useEditorActor, useKind, usePiece } from './editor-context';
import styles from './Editor.module.css';

const MOST_LISTED = 8;

/** It follows the checks, and so costs a keystroke nothing. */
export function Tally(): ReactNode {
  const content = useEditor(({ context }) => context.content);
  const megabytes = useEditor(({ context }) => (context.draft.text.length / 1e6).toFixed(1));
  const words = useMemo(() => wordsIn(content), [content]);
  return (
    <small className={styles.tally}>
      {counted(words, 'word')} ·{' '}
      <meter aria-label="Room used" max={MAX_ILLUSTRATED_SIZE / 1e6} value={megabytes} />{' '}
      {megabytes} of {MAX_ILLUSTRATED_SIZE / 1e6} MB
    </small>
  );
}

export function Find(): ReactNode {
  const { send } = useEditorActor();
  const kind = useKind();
  const piece = usePiece();
  const [sought, setSought] = useState('');
  const [replacement, setReplacement] = useState('');
  const passages = found(piece, sought);
  return (
    <section aria-label="Find and replace" className={styles.drawer}>
      <TextField label="Find" value={sought} onChange={setSought} autoFocus />
      <TextField label="Replace with" value={replacement} onChange={setReplacement} />
      <Button
        unavailable={passages.length === 0}
        onPress={() => send({ type: 'edit', edits: replacing(piece, sought, replacement) })}
      >
        Replace all
      </Button>
      <p role="status">{sought && `In ${counted(passages.length, 'passage')}`}</p>
      {passages.slice(0, MOST_LISTED).map(({ path }) => (
        <Button key={path.join()} look="link" onPress={() => send({ type: 'goTo', path })}>
          {pageAt(kind, piece, path).title}
        </Button>
      ))}
    </section>
  );
}

export function Versions(): ReactNode {
  const { send } = useEditorActor();
  const versions = useEditor(({ context }) => context.versions) ?? [];
  const [name, setName] = useState('');
  const keep = (): void => {
    send({ type: 'keepCopy', name: name.trim() });
    setName('');
  };
  return (
    <section aria-label="Versions" className={styles.drawer}>
      <TextField label="Call this version" value={name} onChange={setName} autoFocus />
      <Button unavailable={!name.trim()} onPress={keep}>
        Keep it
      </Button>
      <Button look="quiet" onPress={() => send({ type: 'keepCopy' })}>
        Duplicate the draft
      </Button>
      {versions.map(({ id, kept, editedAt }) => (
        <Button
          key={id}
          look="link"
          title={`${formatTime(editedAt)}. Going back can be undone.`}
          onPress={() => send({ type: 'goBack', id })}
        >
          Go back to “{kept?.name}”
        </Button>
      ))}
    </section>
  );
}
