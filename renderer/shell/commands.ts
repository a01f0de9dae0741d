import type { Command } from '../../core/shortcuts';
import { chooseFiles } from '../ui/files';
import { app, gameInPlay } from './actor';
import { askCoach } from './coach/asking';
import { closeDialog, openDialog } from './dialogs/open-dialog';
import { exportGame } from './library/keeping';
import { openFiles } from './opening';
import { viewOf } from './views';

function shownView(): ReturnType<typeof viewOf> | undefined {
  const { game } = app.getSnapshot().context;
  return game && viewOf(game);
}

function goTo(type: 'showHall' | 'showLibrary' | 'showScores'): void {
  closeDialog();
  app.send({ type });
}

/** What the menu, the shortcuts and the frame's buttons all do. */
export const commands: Record<Command, () => void> = {
  newGame() {
    const view = shownView();
    openDialog.set(view ? { kind: 'newGame', view } : { kind: 'chooseMode' });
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
  help: () => openDialog.set({ kind: 'help', view: shownView() }),
  about: () => openDialog.set({ kind: 'about' }),
};
