import type { Press } from '../../core/app/app.types';
import { COMMANDS, type Command } from '../../core/shortcuts';

type Key = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'repeat'
>;

/** The letter or digit that a key stands for, also where digits need Shift or letters are not Latin. */
function meaningOf({ key, code }: Key): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return digit;
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key) && code.startsWith('Key');
  return isOtherScript ? code.slice(3).toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

function commandOf(key: Key, isMac: boolean): Command | undefined {
  const isChord = (isMac ? key.metaKey : key.ctrlKey) && !key.altKey;
  if (!isChord && !/^F\d/.test(key.key)) return undefined;
  const pressed = `${key.shiftKey ? 'Shift+' : ''}${meaningOf(key).toUpperCase()}`;
  if (pressed === 'Y' && !isMac) return 'redo';
  return (Object.keys(COMMANDS) as Command[]).find((name) => COMMANDS[name].key === pressed);
}

export function intentOf(
  key: Key,
  isMac: boolean,
): Press | { type: Command } | { type: 'leave' } | undefined {
  const command = commandOf(key, isMac);
  if (command) return { type: command };
  if (key.key === 'Escape') return key.repeat ? undefined : { type: 'leave' };
  if (key.ctrlKey || key.altKey || key.metaKey) return undefined;
  // Where a position and a letter collide, as A and Q do on AZERTY, the position wins.
  const names = [...(key.shiftKey ? [`Shift+${key.key}`] : []), key.code, key.key, meaningOf(key)];
  return { type: 'press', names, isRepeat: key.repeat };
}

export function findBinding<Binding extends { readonly keys: readonly string[] }>(
  bindings: readonly Binding[],
  { names }: Press,
): Binding | undefined {
  return names.map((name) => bindings.find(({ keys }) => keys.includes(name))).find(Boolean);
}
