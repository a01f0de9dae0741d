/** The least and the most that a move can change a figure by. A loss is below 0. */
export type Span = readonly [least: number, most: number];

function spanOf(changes: readonly number[]): Span {
  return [Math.min(...changes), Math.max(...changes)];
}

/** What one round can do to the health of each side. It comes from the rules, and knows no roll. */
export interface Preview {
  readonly hero: Span;
  readonly foe: Span;
}

/** From what each way that the dice can fall takes from each side. */
export function previewOfLosses(hero: readonly number[], foe: readonly number[]): Preview {
  const lost = (amounts: readonly number[]): Span => spanOf(amounts.map((amount) => 0 - amount));
  return { hero: lost(hero), foe: lost(foe) };
}
