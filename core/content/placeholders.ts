/** The ways in which people write "the hero's name goes here". */
const HERO =
  /\{\{ ?(?:hero|name|player) ?\}\}|\{ ?(?:hero|name|player) ?\}|[[<](?:hero|name|player)[\]>]|\$hero\b/gi;

export function heroPlaceholderIn(text: string): string | undefined {
  return text.match(HERO)?.[0];
}

export function withHeroName(text: string, name: string): string {
  return text.replace(HERO, () => name);
}
