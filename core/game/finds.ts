/**
 * Something met or done in a game, as `kind:id`: `ending:fresh-air`, `tile:512`, `feat:unscathed`.
 * Saves and the chronicle hold these for ever.
 */
export type Find = `${string}:${string}`;

export interface Findable {
  readonly find: Find;
  readonly name: string;
  readonly about?: string;
  /** Better forms of it, the best last, each with the word for it: a silver medal, a gold one. */
  readonly grades?: readonly { readonly find: Find; readonly name: string }[];
}

/** One page of the chronicle. */
export interface Collection {
  /** Each follows a number: "1 of 8 endings", "New ending". */
  readonly noun: readonly [singular: string, plural: string];
  readonly items: readonly Findable[];
}

/** The feats whose condition holds. They are on no page: trophies are made of them. */
export function feats(conditions: Readonly<Record<string, unknown>>): Find[] {
  return Object.keys(conditions).flatMap((id) => (conditions[id] ? [`feat:${id}` as const] : []));
}

/** What to call an item, by the best form of it that is among these finds. Nothing if none is. */
export function nameAmong(item: Findable, finds: ReadonlySet<string>): string | undefined {
  const grade = item.grades?.findLast(({ find }) => finds.has(find));
  if (grade) return `${item.name} (${grade.name})`;
  return finds.has(item.find) ? item.name : undefined;
}

/** What follows its kind. */
export function idOf(find: Find): string {
  return find.slice(find.indexOf(':') + 1);
}
