import { createContext, use } from 'react';
import { acceleratorOf, type Command } from '../../core/shortcuts';

export const isMac = navigator.userAgent.includes('Macintosh');

/** From an action's usual keys to the player's own. */
export interface Keymap {
  bound(usual: readonly string[]): readonly string[];
  /** The same keys, as the player's keyboard has them printed. */
  shown(usual: readonly string[]): readonly string[];
  /** The one to draw: the first of them or, while a gamepad is in use, its button. */
  drawn(usual: readonly string[]): string | undefined;
}

export const KeymapContext = createContext<Keymap>({
  bound: (usual) => usual,
  shown: (usual) => usual,
  drawn: (usual) => usual[0],
});

export function useShownKeys(usual: readonly (string | undefined)[]): readonly string[] {
  return use(KeymapContext).shown(usual.filter((key) => key !== undefined));
}

const CAPS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Control: 'Ctrl',
  Meta: 'Cmd',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Numpad: 'Num ',
};
const HAS_CAP = new RegExp(Object.keys(CAPS).join('|'), 'g');

/** As `aria-keyshortcuts` wants it. */
function spokenKey(key: string): string {
  if (key.length === 1) return key.toUpperCase();
  return key.replace(/^(Key|Digit)/, '').replace('CmdOrCtrl', isMac ? 'Meta' : 'Control');
}

/** As it is drawn on a key cap. */
export function printedKey(key: string): string {
  return spokenKey(key).replace(HAS_CAP, (name) => CAPS[name] ?? name);
}

/** A command's usual key. */
export function shortcutOf(command: Command): string | undefined {
  return acceleratorOf(command);
}

/** For the `aria-keyshortcuts` of an action with these usual keys. */
export function useKeyShortcuts(usual: readonly (string | undefined)[]): string | undefined {
  return useShownKeys(usual).map(spokenKey).join(' ') || undefined;
}
