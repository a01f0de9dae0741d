import type { Vocabulary } from '../../content/brace-findings';
import { filledIn } from '../../content/braces';
import { unstressed } from '../../content/emphasis';
import { memoize } from '../../memoize';
import type { Campaign } from './campaign';
import { survey } from './check/sites';
import { figureIn, HERO_FIGURES } from './conditions';
import { countOf } from './hero';
import type { DungeonSetup, Position } from './position';

export const HERO = '{hero}';

/** The keys whose text may hold the placeholder, and with markup any other braces. */
export const KEYS_WITH_HERO = ['text', 'again', 'say', 'label'];

export function withHeroName(text: string, name: string): string {
  return text.split(HERO).join(name);
}

export const vocabularyOf = memoize((campaign: Campaign): Vocabulary => {
  const effects = survey(campaign).flatMap(({ sites }) => sites.map(({ effect }) => effect));
  const counters = effects.flatMap(({ add = {} }) => Object.keys(add));
  const items = { noun: 'item', names: campaign.items.map(({ id }) => id) };
  const marks = { noun: 'mark', names: effects.flatMap(({ mark = [] }) => mark) };
  return {
    keys: KEYS_WITH_HERO,
    figures: [...new Set([...HERO_FIGURES, ...counters])],
    words: ['hero'],
    verbs: new Map(Object.entries({ has: items, lacks: items, marked: marks, unmarked: marks })),
  };
});

/** A text with its figures and conditions as they stand. The hero's name goes in later, so it stays text. */
export function asItStands(text: string, position: Position, campaign: Campaign): string {
  if (!campaign.markup) return text;
  return filledIn(text, {
    figure: (name) =>
      vocabularyOf(campaign).figures.includes(name)
        ? figureIn(position, name, campaign)
        : undefined,
    holds(verb, name) {
      const [has, marked] = [countOf(position.hero, name) > 0, position.marks.includes(name)];
      return new Map(Object.entries({ has, lacks: !has, marked, unmarked: !marked })).get(verb);
    },
  });
}

/** For a happening that only names its text: the filled-in text, where that can differ. */
export function spoken(
  text: string | undefined,
  position: Position,
  campaign: Campaign,
): { text?: string } {
  return campaign.markup && text ? { text: asItStands(text, position, campaign) } : {};
}

/** A choice's label on its button, which is never left blank. */
export function labelOf(label: string, position: Position, setup: DungeonSetup): string {
  const { content, options } = setup;
  const shown = content.markup ? unstressed(asItStands(label, position, content)) || '…' : label;
  return withHeroName(shown, options.name);
}
