import type { Mode } from '../../core/game/mode';
import type { Command } from '../../core/shortcuts';
import { chooseFiles } from '../ui/files';
import { isDialogOpen, isField } from '../ui/keys';
import { app, gameInPlay } from './actor';
import { askCoach } from './coach/asking';
import { closeDialog, openDialog } from './dialogs/open-dialog';
import { exportGame } from './library/keeping';
import { openFiles } from './opening';

function shownMode(): Mode | undefined {
  return app.getSnapshot().context.game?.mode;
}

function goTo(type: 'showHall' | 'showLibrary' | 'showScores'): void {
  closeDialog();
  app.send({ type });
}

/** What the menu, the shortcuts and the frame's buttons all do. */
export const commands: Record<Command, () => void> = {
  newGame() {
    const mode = shownMode();
    openDialog.set(mode ? { kind: 'newGame', mode } : { kind: 'chooseMode' });
  },
  openFiles: () => void chooseFiles('files').then(openFiles),
  openFolder: () => void chooseFiles('folder').then(openFiles),
  exportGame: () => void exportGame(gameInPlay()),
  undo: () => app.send({ type: 'undo', at: Date.now() }),
  redo: () => app.send({ type: 'redo', at: Date.now() }),
  coach: askCoach,
  hall: () => goTo('showHall'),
  library: () => goTo('showLibrary'),
  scores: () => goTo('showScores'),
  settings: () => openDialog.set({ kind: 'settings' }),
  help: () => openDialog.set({ kind: 'help', mode: shownMode() }),
  about: () => openDialog.set({ kind: 'about' }),
};

/** Undo and redo belong to a field that has the focus, and nothing changes a game behind a dialog. */
export function runCommand(command: Command): void {
  const isEdit = command === 'undo' || command === 'redo';
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- a field's history has no other API
  if (isEdit && isField(document.activeElement)) document.execCommand(command);
  else if (!((isEdit || command === 'coach') && isDialogOpen())) commands[command]();
}
