export const HERO = '{hero}';

/** The keys whose text may hold the placeholder. */
export const KEYS_WITH_HERO = ['text', 'again', 'say', 'label'];

export function withHeroName(text: string, name: string): string {
  return text.split(HERO).join(name);
}
