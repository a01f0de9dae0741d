import { useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH, type Summary } from '../../core/game/saves/save';
import { useSend } from '../app-context';
import { Button } from '../ui/Button';
import { Dialog } from './Dialog';
import { TextField } from '../ui/fields';
import styles from './dialogs.module.css';

export function Rename({ game }: { readonly game: Summary }): ReactNode {
  const send = useSend();
  const [name, setName] = useState(game.name);
  return (
    <Dialog title="Name this game">
      <form
        className={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: 'closeDialog' });
          send({ type: 'task', task: { type: 'rename', id: game.id, name: name.trim() } });
        }}
      >
        <TextField
          label="Name"
          longest={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
          autoFocus
        />
        <Button type="submit" look="primary" keys={['Enter']}>
          Save
        </Button>
      </form>
    </Dialog>
  );
}
