import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Problems } from '../../ui/Problems';
import { ReviewDialog } from '../coach/ReviewDialog';
import { useSignal } from '../signal';
import { About } from './About';
import { Help } from './Help';
import { ChooseMode, NewGame } from './NewGame';
import { closeDialog, openDialog } from './open-dialog';
import { Rename } from './Rename';
import { Settings } from './Settings';

export function Dialogs(): ReactNode {
  const dialog = useSignal(openDialog);
  switch (dialog?.kind) {
    case undefined:
      return null;
    case 'settings':
      return <Settings />;
    case 'about':
      return <About />;
    case 'help':
      return <Help mode={dialog.mode} />;
    case 'chooseMode':
      return <ChooseMode />;
    case 'newGame':
      return <NewGame mode={dialog.mode} files={dialog.files} />;
    case 'review':
      return <ReviewDialog game={dialog.game} />;
    case 'rename':
      return <Rename game={dialog.game} />;
    case 'problems':
      return (
        <Dialog title="Open" onClose={closeDialog}>
          <Problems kind="faults" problems={dialog.problems} />
        </Dialog>
      );
  }
}
