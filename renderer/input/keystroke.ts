// What a key may be called, on any layout.

export interface Keystroke extends Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey' | 'repeat' | 'isComposing'
> {
  /** Deprecated, but only this tells which Latin key the layout itself takes a key for. */
  readonly keyCode: number;
}

/** The signs of the US layout that the app uses, without Shift and with it. */
const US_SIGNS: Partial<Record<string, string>> = {
  Comma: ',<',
  Slash: '/?',
  Minus: '-_',
  Equal: '=+',
};
const SLASH_KEY_CODE = 191;

const KEYPAD_ARROWS: Partial<Record<string, string>> = {
  Numpad8: 'ArrowUp',
  Numpad2: 'ArrowDown',
  Numpad4: 'ArrowLeft',
  Numpad6: 'ArrowRight',
};

const isLatinLetter = (text: string): boolean => /^\p{Script=Latin}$/u.test(text);

/** What the key types on the US layout, where its own layout has no Latin letters. */
function latinOf({ key, code, keyCode, shiftKey }: Keystroke): string | undefined {
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  const isOtherScript = /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  // Hebrew and Greek have signs on Q and W, and Russian a full stop on the slash. Dvorak has
  // signs on those keys too, but does not take them for the US ones.
  const standsIn =
    code === 'Slash' ? keyCode === SLASH_KEY_CODE : keyCode === letter?.charCodeAt(0);
  // On X11 the Greek question mark, which is on Q, is reported as a plain semicolon.
  const isSign = standsIn
    ? key.length === 1 && !isLatinLetter(key)
    : code === 'KeyQ' && key === ';';
  if (!isOtherScript && !isSign) return undefined;
  return letter?.toLowerCase() ?? US_SIGNS[code]?.charAt(Number(shiftKey));
}

/** What a key stands for, the likeliest first. */
function meaningsOf(stroke: Keystroke): string[] {
  const { key, code, shiftKey } = stroke;
  // The lower case of Turkish İ is two characters.
  const typed = key.length === 1 ? key.toLowerCase().charAt(0) : key;
  // The top row gives its digits with no Shift, whatever it types.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const meanings = [shiftKey ? undefined : digit, typed, latinOf(stroke), digit];
  return [...new Set(meanings)].filter((meaning) => meaning !== undefined);
}

const upper = (meaning: string): string => (meaning.length === 1 ? meaning.toUpperCase() : meaning);

/** A sign has used up its Shift. */
const takesShift = (meaning: string): boolean => meaning.length > 1 || isLatinLetter(meaning);

/** The names of a key without Ctrl, the most particular first. A position comes before a letter. */
export function namesOf(stroke: Keystroke): string[] {
  const meanings = meaningsOf(stroke);
  const shifted = stroke.shiftKey ? meanings.filter(takesShift) : [];
  return [
    ...shifted.map((meaning) => `Shift+${upper(meaning)}`),
    stroke.code,
    ...meanings,
    ...[KEYPAD_ARROWS[stroke.code] ?? []].flat(),
  ];
}

const chordOf = (stroke: Keystroke, meaning: string): string =>
  `CmdOrCtrl+${stroke.shiftKey ? 'Shift+' : ''}${upper(meaning)}`;

/** The names of a key with Ctrl, or Cmd on macOS, in Electron's notation. */
export function chordsOf(stroke: Keystroke, isMac: boolean): string[] {
  const isChord = (isMac ? stroke.metaKey : stroke.ctrlKey) && !stroke.altKey;
  return isChord ? meaningsOf(stroke).map((meaning) => chordOf(stroke, meaning)) : [];
}

/** The one name under which a chosen key is kept: a Latin one, so that it holds on every layout. */
export function keptNameOf(stroke: Keystroke, isMac: boolean): string {
  const meaning = latinOf(stroke) ?? meaningsOf(stroke)[0] ?? stroke.key;
  if (chordsOf(stroke, isMac).length > 0) return chordOf(stroke, meaning);
  if (stroke.code.startsWith('Numpad')) return stroke.code;
  return stroke.shiftKey && takesShift(meaning) ? `Shift+${upper(meaning)}` : meaning;
}
