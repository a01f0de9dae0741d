import { useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH, type Summary } from '../../../core/game/save';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/fields';
import { renameGame } from '../library/keeping';
import styles from './dialogs.module.css';
import { closeDialog } from './open-dialog';

export function Rename({ game }: { readonly game: Summary }): ReactNode {
  const [name, setName] = useState(game.name);
  return (
    <Dialog title="Name this game" onClose={closeDialog}>
      <form
        className={styles.rename}
        onSubmit={(event) => {
          event.preventDefault();
          closeDialog();
          void renameGame(game.id, name.trim());
        }}
      >
        <TextField
          label="Name"
          maxLength={MAX_NAME_LENGTH}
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
