import { isShortcut } from '../../core/keymap';
import { zoomOf } from './key-match';
import { chordsOf, keptNameOf, type Keystroke } from './keystroke';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock'];
/** The keys that work the screen itself, and those of the menu's own items. */
const KEPT = /^(Shift\+)?(Enter|NumpadEnter|Tab| |F10|F11)$|^Shift\+Arrow|^CmdOrCtrl\+[ACQVWX]$/;

/** These press buttons and leave screens, and so stay where they are. */
export function isFixed(usual: string): boolean {
  return ['Enter', 'Space', 'Escape'].includes(usual);
}

/** What a key pressed in place of `usual` comes to. Nothing, while only a modifier is down. */
export function choiceOf(
  stroke: Keystroke,
  usual: string,
  isMac: boolean,
): { key: string } | { refusal: string } | undefined {
  if (MODIFIERS.includes(stroke.key)) return undefined;
  if (['Dead', 'Process', 'Unidentified'].includes(stroke.key)) {
    return { refusal: 'That key types nothing by itself.' };
  }
  const key = keptNameOf(stroke, isMac);
  const isModified = stroke.ctrlKey || stroke.altKey || stroke.metaKey;
  const control = isMac ? 'Cmd' : 'Ctrl';
  if (isModified && !isShortcut(usual)) {
    return { refusal: `A move takes a key alone or with Shift, never with ${control} or Alt.` };
  }
  if (isModified && chordsOf(stroke, isMac).length === 0) {
    return { refusal: `A command takes a key alone, or with Shift or ${control}.` };
  }
  if (zoomOf(stroke, isMac)) return { refusal: 'That key zooms.' };
  return KEPT.test(key) ? { refusal: 'The window needs that key for itself.' } : { key };
}
