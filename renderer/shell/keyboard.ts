import { COMMANDS, type Command } from '../../core/shortcuts';
import { meaningOf } from '../ui/key-match';
import { isMac } from '../ui/key-names';
import { dispatchKey, isDialogOpen, isField } from '../ui/keys';
import { commands } from './commands';

function commandOf(event: KeyboardEvent): Command | undefined {
  const isChord = (isMac ? event.metaKey : event.ctrlKey) && !event.altKey;
  if (!isChord && !/^F\d/.test(event.key)) return undefined;
  const pressed = `${event.shiftKey ? 'Shift+' : ''}${meaningOf(event).toUpperCase()}`;
  if (pressed === 'Y' && !isMac) return 'redo';
  return (Object.keys(COMMANDS) as Command[]).find((name) => COMMANDS[name].key === pressed);
}

/** Undo and redo belong to a field that has the focus, and nothing changes a game behind a dialog. */
export function runCommand(command: Command): void {
  const isEdit = command === 'undo' || command === 'redo';
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- a field's history has no other API
  if (isEdit && isField(document.activeElement)) document.execCommand(command);
  else if (!((isEdit || command === 'coach') && isDialogOpen())) commands[command]();
}

/** One step out: from a field to the game, from anywhere to the hall. */
function leave({ target }: KeyboardEvent): void {
  if (isField(target) && target.matches('[type=text]')) document.querySelector('main')?.focus();
  else commands.hall();
}

export function listenToKeyboard(): void {
  window.addEventListener('keydown', (event) => {
    const command = commandOf(event);
    if (command) {
      event.preventDefault();
      if (!event.repeat || command === 'undo' || command === 'redo') runCommand(command);
      return;
    }
    dispatchKey(event);
    const isFree = !event.defaultPrevented && !event.repeat && !isDialogOpen();
    if (event.key === 'Escape' && isFree) leave(event);
  });
}
