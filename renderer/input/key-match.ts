import type { Press } from '../../core/app/app.types';
import type { Request } from '../../core/bridge';
import { commandKey, isShortcut, type KeyChoices } from '../../core/keymap';
import { COMMANDS, type Command } from '../../core/shortcuts';
import { chordsOf, namesOf, type Keystroke } from './keystroke';

const ZOOMS: Partial<Record<string, Request<'zoom'>>> = {
  '+': 'in',
  '=': 'in',
  '-': 'out',
  _: 'out',
  '0': 'reset',
};

export interface Circumstances {
  readonly isMac: boolean;
  readonly choices: KeyChoices;
  /** In a field or a dialog, a command that the player has put on a plain key does not hold. */
  readonly isTyping: boolean;
}

type Meaning =
  | Press
  | { readonly type: Command }
  | { readonly type: 'leave' }
  | { readonly type: 'zoom'; readonly way: Request<'zoom'> };

/** Shift is ignored, as many layouts need it for plus, and the sign typed comes before the digit. */
export function zoomOf(stroke: Keystroke, isMac: boolean): Request<'zoom'> | undefined {
  if (chordsOf(stroke, isMac).length === 0) return undefined;
  const names = [stroke.key, ...namesOf(stroke)];
  return names.map((name) => ZOOMS[name]).find(Boolean);
}

function commandOf(names: readonly string[], choices: KeyChoices): Command | undefined {
  const commands = Object.keys(COMMANDS) as Command[];
  return names
    .map((name) => commands.find((command) => commandKey(choices, command) === name))
    .find(Boolean);
}

export function intentOf(stroke: Keystroke, circumstances: Circumstances): Meaning | undefined {
  const { isMac, choices, isTyping } = circumstances;
  // While an input method composes a word, every key is its own, Escape too.
  if (stroke.isComposing) return undefined;
  if (stroke.key === 'Escape') return stroke.repeat ? undefined : { type: 'leave' };
  if (stroke.ctrlKey || stroke.altKey || stroke.metaKey) {
    const chords = chordsOf(stroke, isMac);
    const command = commandOf(chords, choices);
    if (command) return { type: command };
    if (chords.includes('CmdOrCtrl+Y') && !isMac) return { type: 'redo' };
    const way = zoomOf(stroke, isMac);
    return way && { type: 'zoom', way };
  }
  const names = namesOf(stroke);
  const command = commandOf(isTyping ? names.filter(isShortcut) : names, choices);
  return command ? { type: command } : { type: 'press', names, isRepeat: stroke.repeat };
}

export function findBinding<Binding extends { readonly keys: readonly string[] }>(
  bindings: readonly Binding[],
  { names }: Press,
): Binding | undefined {
  return names.map((name) => bindings.find(({ keys }) => keys.includes(name))).find(Boolean);
}
