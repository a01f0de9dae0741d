import { isBehindDialog, type App } from '../../../core/app/app.machine';
import { give } from '../keyboard';
import { hasArrows, padName } from '../keys';
import { WAYS, type Way } from './buttons';
import { enter, isControl, scroll, steer, stepFocus, TEXT_FIELDS } from './focus';
import { padInUse } from './in-use';
import { pickLetter, startLetters, stopLetters } from './letters';
import type { Signal } from './signals';

/** For what only the controls themselves know: how a slider steps, and what Escape closes. */
function typeKey(key: string): void {
  for (const type of ['keydown', 'keyup']) {
    const event = new KeyboardEvent(type, { key, bubbles: true, cancelable: true });
    document.activeElement?.dispatchEvent(event);
  }
}

/** Keeps a control ready for the next press. An ending waits: a button still being hit must start nothing. */
export function settleFocus(): void {
  const focused = document.activeElement;
  if (!focused?.matches(TEXT_FIELDS)) stopLetters();
  if (focused && !isControl(focused) && !focused.matches('section')) enter(focused);
}

function press(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return;
  if (focused.matches(TEXT_FIELDS)) startLetters();
  else if (isControl(focused)) focused.click();
  else enter(focused);
}

function move(way: Way): void {
  const isSlider = document.activeElement?.matches('[type=range]');
  if (isSlider && (way === 'Left' || way === 'Right')) typeKey(`Arrow${way}`);
  else steer(way);
}

export function act(app: App, signal: Signal, isRepeat: boolean): void {
  const way = WAYS.find((each) => signal.endsWith(each));
  if (padInUse()?.letter !== undefined) return pickLetter(signal, way);
  if (way) {
    const isCovered = isBehindDialog(app.getSnapshot());
    const plays = signal.startsWith('dpad') && !isCovered && hasArrows();
    if (plays) give(app, { type: 'press', names: [padName(`Arrow${way}`)], isRepeat });
    else if (signal.startsWith('scroll')) scroll(way);
    else move(way);
    return;
  }
  switch (signal) {
    case 'press':
      return press();
    case 'back':
      return typeKey('Escape');
    case 'previous':
      return stepFocus(-1);
    case 'next':
      return stepFocus(1);
    case 'undo':
    case 'redo':
    case 'help':
    case 'newGame':
    case 'coach':
    case 'settings':
      return give(app, { type: signal });
    default:
      return give(app, { type: 'press', names: [padName(signal)], isRepeat });
  }
}
