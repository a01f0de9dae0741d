// In the data folder a save does not hold its pictures, but refers to them by name.

/** Inside a JSON string a quote is escaped, so this matches only a picture's own key. */
export const PICTURE_REFERENCE = /"data":"@([0-9a-f]{40})"/g;

/** The names of the pictures that this JSON text refers to, in place of holding them. */
export function picturesNamedIn(json: string): string[] {
  return Array.from(json.matchAll(PICTURE_REFERENCE), ([, name = '']) => name);
}

/** How many pictures this content only refers to. In a game that is open, those are lost. */
export function picturesLeftOut(content: unknown): number {
  const { pictures } = (content ?? {}) as { pictures?: unknown };
  return picturesNamedIn(JSON.stringify(pictures ?? [])).length;
}
