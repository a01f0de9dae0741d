// All that lies beyond the hall, which is most of the page's code: the chart, the games, the dialogs.
import { app } from './actor';
import { shownSettings } from './appearance';
import { resumeGame } from './games';
import { hallRecords } from './hall/records';
import { listenToHost } from './host';
import { launch } from './launch';
import { acceptDrops } from './opening';
import { persistChanges } from './persistence';
import { restartInHall } from './restart';

export { commands, runCommand } from './commands';
export { Dialogs } from './dialogs/Dialogs';
export { enterDoor } from './games';
export { Screen } from './Screen';

/** Keeps the first part of the page in step with the chart. */
function mirror({ value, context } = app.getSnapshot()): void {
  shownSettings.set(context.settings);
  hallRecords.set(value === 'hall' ? context : undefined);
}

export async function start(): Promise<void> {
  app.subscribe({ next: mirror, error: restartInHall });
  persistChanges();
  if (launch.place) await resumeGame(launch.place);
  // A game that could not be opened leaves the player in the hall.
  if (!hallRecords.get()) mirror();
  acceptDrops();
  listenToHost();
}
