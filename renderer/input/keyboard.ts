import { flushSync } from 'react-dom';
import { isBehindDialog, type App } from '../../core/app/app.machine';
import type { Intent } from '../../core/app/app.types';
import { bridge } from '../host/bridge';
import { isMac } from '../ui/key-names';
import { focusedField, pressesButton } from './focus';
import { intentOf } from './key-match';
import { bindingFor, pressBinding } from './keys';
import { giveCommand } from './menu';

export function give(app: App, intent: Intent): void {
  // Drawn at once, so that the very next key meets the new position's bindings.
  flushSync(() => app.send({ type: 'input', intent }));
}

function hear(app: App, event: KeyboardEvent): void {
  const { settings } = app.getSnapshot().context;
  const isCovered = isBehindDialog(app.getSnapshot());
  const isTyping = isCovered || event.defaultPrevented || focusedField() !== undefined;
  const intent = intentOf(event, { isMac, choices: settings, isTyping });
  if (!intent) return;
  if (intent.type === 'leave') {
    if (event.defaultPrevented) return;
    if (focusedField()?.matches('[type=text], textarea, [data-field]'))
      document.querySelector('main')?.focus();
    else give(app, intent);
  } else if (intent.type === 'press') {
    if (event.defaultPrevented || focusedField()) return;
    // A held Enter would press whichever button comes next.
    const isOurs = pressesButton(intent.names) ? intent.isRepeat : !isCovered && bindingFor(intent);
    if (isOurs) event.preventDefault();
    give(app, intent);
  } else if (intent.type === 'zoom') {
    event.preventDefault();
    void bridge.ask('zoom', intent.way);
  } else {
    event.preventDefault();
    const repeats = intent.type === 'undo' || intent.type === 'redo';
    if (repeats || !event.repeat) flushSync(() => giveCommand(app, intent.type));
  }
}

/** The one listener for keys. A press goes through the chart, which hands it back when its turn comes. */
export function listenToKeyboard(app: App): void {
  window.addEventListener('keydown', (event) => hear(app, event));
  app.on('press', pressBinding);
}
