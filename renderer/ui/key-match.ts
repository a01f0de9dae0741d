export interface KeyBinding {
  /** Letters and digits (`a`, `1`) go by meaning; codes (`KeyW`, `ArrowUp`, `Enter`) by position. */
  readonly keys: readonly string[];
  readonly press: () => void;
  /** Holding the key presses it again. Never for what a held key could run through. */
  readonly repeats?: boolean;
}

/** The letter or digit that a key stands for, also where digits need Shift or letters are not Latin. */
export function meaningOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return digit;
  const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(key) && code.startsWith('Key');
  return isOtherScript ? code.slice(3).toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

/** Where a position and a letter collide, as A and Q do on AZERTY, the position wins. */
export function findBinding(
  bindings: readonly KeyBinding[],
  event: Pick<KeyboardEvent, 'key' | 'code'>,
): KeyBinding | undefined {
  const bound = (key: string): KeyBinding | undefined =>
    bindings.find(({ keys }) => keys.includes(key));
  return bound(event.code) ?? bound(event.key) ?? bound(meaningOf(event));
}
