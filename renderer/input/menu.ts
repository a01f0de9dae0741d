import type { App } from '../../core/app/app.machine';
import type { Command } from '../../core/shortcuts';
import { bridge } from '../host/bridge';
import { finishField, focusedField } from './focus';

/** A command from the menu or its shortcut. Undo and redo belong to a field that has the focus. */
export function giveCommand(app: App, command: Command): void {
  // The workshop keeps one history for all its fields.
  const isInWorkshop = app.getSnapshot().matches({ screen: 'workshop' });
  const isEdit = (command === 'undo' || command === 'redo') && !isInWorkshop;
  if (isInWorkshop) finishField();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- a field's history has no other API
  if (isEdit && focusedField()) document.execCommand(command);
  else app.send({ type: 'input', intent: { type: command } });
}

export function takeCommands(app: App): void {
  bridge.listen((event) => event.type === 'command' && giveCommand(app, event.command));
}
