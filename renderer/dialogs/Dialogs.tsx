import type { ReactNode } from 'react';
import { useApp } from '../app-context';
import { Dialog } from './Dialog';
import { Problems } from '../ui/Problems';
import { Report } from './Report';
import { About } from './About';
import { Assist } from './Assist';
import { FirstHint } from './FirstHint';
import { Help } from './Help';
import { Keys } from './Keys';
import { ChooseMode, NewGame } from './NewGame';
import { Remove } from './Remove';
import { Rename } from './Rename';
import { Settings } from './Settings';
import { Unsaved } from './Unsaved';

export function Dialogs(): ReactNode {
  const dialog = useApp(({ context }) => context.dialog);
  switch (dialog?.kind) {
    case undefined:
      return null;
    case 'settings':
      return <Settings />;
    case 'keys':
      return <Keys />;
    case 'about':
      return <About />;
    case 'help':
      return <Help />;
    case 'chooseMode':
      return <ChooseMode />;
    case 'newGame':
      return <NewGame modeId={dialog.modeId} files={dialog.files} />;
    case 'firstHint':
      return <FirstHint />;
    case 'report':
      return <Report game={dialog.game} />;
    case 'assist':
      return <Assist exposure={dialog} />;
    case 'remove':
      return <Remove games={dialog.games} />;
    case 'unsaved':
      return <Unsaved cause={dialog.cause} />;
    case 'rename':
      return <Rename game={dialog.summary} />;
    case 'problems':
      return (
        <Dialog title="Open">
          <Problems kind="faults" problems={dialog.problems} />
        </Dialog>
      );
  }
}
