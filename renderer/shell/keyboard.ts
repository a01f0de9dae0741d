import { COMMANDS, type Command } from '../../core/shortcuts';
import { meaningOf } from '../ui/key-match';
import { isMac } from '../ui/key-names';
import { dispatchKey, isDialogOpen, isField, targetOf } from '../ui/keys';
import { inTurn } from './turns';

function commandOf(event: KeyboardEvent): Command | undefined {
  const isChord = (isMac ? event.metaKey : event.ctrlKey) && !event.altKey;
  if (!isChord && !/^F\d/.test(event.key)) return undefined;
  const pressed = `${event.shiftKey ? 'Shift+' : ''}${meaningOf(event).toUpperCase()}`;
  if (pressed === 'Y' && !isMac) return 'redo';
  return (Object.keys(COMMANDS) as Command[]).find((name) => COMMANDS[name].key === pressed);
}

/** One step out: from a field to the game, from anywhere to the hall. */
function leave(target: EventTarget | null): void {
  if (isField(target) && target.matches('[type=text]')) document.querySelector('main')?.focus();
  else inTurn(({ commands }) => commands.hall());
}

function pressKey(event: KeyboardEvent): void {
  dispatchKey(event);
  const isFree = !event.defaultPrevented && !event.repeat && !isDialogOpen();
  if (event.key === 'Escape' && isFree) leave(targetOf(event));
}

export function listenToKeyboard(): void {
  window.addEventListener('keydown', (event) => {
    const command = commandOf(event);
    if (command) {
      event.preventDefault();
      const repeats = command === 'undo' || command === 'redo';
      if (repeats || !event.repeat) inTurn(({ runCommand }) => runCommand(command));
    } else inTurn(() => pressKey(event));
  });
}
