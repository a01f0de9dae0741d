import { acceleratorOf, type Command } from '../../core/shortcuts';

export const isMac = navigator.userAgent.includes('Macintosh');

const ARROWS: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** As `aria-keyshortcuts` wants it. */
export function spokenKey(key: string): string {
  return key.length === 1 ? key.toUpperCase() : key.replace(/^(Key|Digit)/, '');
}

/** As it is drawn on a key cap. */
export function printedKey(key: string): string {
  const name = ARROWS[key] ?? spokenKey(key);
  return name.replace('Control', 'Ctrl').replace('Meta', 'Cmd').replace('Escape', 'Esc');
}

export function shortcutOf(command: Command): string | undefined {
  return acceleratorOf(command)?.replace('CmdOrCtrl', isMac ? 'Meta' : 'Control');
}
