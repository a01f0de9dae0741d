/** For a key event that a test makes itself, what `ControlOrMeta+` is to Playwright. */
export function chord(key: string) {
  return { key, [process.platform === 'darwin' ? 'metaKey' : 'ctrlKey']: true };
}
