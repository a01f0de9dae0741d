import type { HostEvent } from '../../core/bridge';
import { bridge } from '../bridge';
import { runCommand } from './commands';
import { notify, savingFailure } from './notices';
import { openFiles } from './opening';
import { inTurn } from './turns';

function hear(event: HostEvent): void {
  switch (event.type) {
    case 'command':
      return runCommand(event.command);
    case 'files':
      return openFiles(event.opened);
    case 'notice':
      return notify({ text: event.text });
    case 'saving':
      return savingFailure.set(event.failure);
    case 'closing':
      // Messages arrive in order, so this one follows the last save.
      void bridge.ask('readyToClose', undefined);
  }
}

export function listenToHost(): void {
  bridge.listen((event) => inTurn(() => hear(event)));
  void bridge.ask('listening', undefined);
}
