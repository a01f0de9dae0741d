/** Asks the player where to keep a file. Resolves to whether it was written. */
export function exportFile(suggestedName: string, contents: string | Uint8Array): Promise<boolean> {
  const name = suggestedName.replace(/[\p{Cc}/\\:*?"<>|]/gu, '-').slice(-120);
  const bytes =
    typeof contents === 'string' ? new TextEncoder().encode(contents) : new Uint8Array(contents);
  return window.emberhall.ask('exportFile', { name: name.replace(/^\./, '-'), bytes });
}
