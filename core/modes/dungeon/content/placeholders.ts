import { cloneDeepWith } from 'es-toolkit';
import { bracedTexts, type Vocabulary } from '../../../content/brace-findings';
import { filledIn, fillsBraces } from '../../../content/braces';
import { unstressed } from '../../../content/emphasis';
import { withHeroName } from '../../../content/placeholders';
import { memoize } from '../../../memoize';
import type { Campaign } from './campaign';
import { survey } from './check/sites';
import { figureIn, HERO_FIGURES } from '../classic/conditions';
import { countOf } from '../classic/hero';
import type { DungeonSetup, Position } from '../classic/position';

/** The keys whose texts may hold figures and conditions. The hero's name can stand in any. */
const KEYS_WITH_BRACES = ['text', 'again', 'say', 'label'];
const KEYS_WITH_NAMES = ['name', 'title', 'about'];

/** For showing a game: the campaign with the hero's name in its own names, as in "{hero}'s Room". */
export const personalised = memoize((setup: DungeonSetup): DungeonSetup => {
  const isName = ({ key }: { key: string }): boolean => KEYS_WITH_NAMES.includes(key);
  if (!bracedTexts(setup.content).some(isName)) return setup;
  const content = cloneDeepWith(setup.content, (value: unknown, key) =>
    typeof value === 'string' && isName({ key: String(key) })
      ? withHeroName(value, setup.options.name)
      : undefined,
  );
  return { ...setup, content };
});

export const vocabularyOf = memoize((campaign: Campaign): Vocabulary => {
  const effects = survey(campaign).flatMap(({ sites }) => sites.map(({ effect }) => effect));
  const counters = effects.flatMap(({ add = {} }) => Object.keys(add));
  const items = { noun: 'item', names: campaign.items.map(({ id }) => id) };
  const marks = { noun: 'mark', names: effects.flatMap(({ mark = [] }) => mark) };
  return {
    keys: KEYS_WITH_BRACES,
    figures: [...new Set([...HERO_FIGURES, ...counters])],
    hasHero: true,
    verbs: new Map(Object.entries({ has: items, lacks: items, marked: marks, unmarked: marks })),
  };
});

/** A text with its figures and conditions as they stand. The hero's name goes in later, so it stays text. */
export function asItStands(text: string, position: Position, campaign: Campaign): string {
  if (!fillsBraces(campaign)) return text;
  return filledIn(text, {
    figure: (name) =>
      vocabularyOf(campaign).figures.includes(name)
        ? figureIn(position, name, campaign)
        : undefined,
    holds(verb, name) {
      const has = countOf(position.hero, name) > 0;
      const marked = position.marks.includes(name);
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
  return text?.includes('{') ? { text: asItStands(text, position, campaign) } : {};
}

/** A choice's label on its button, which is never left blank. */
export function labelOf(label: string, position: Position, setup: DungeonSetup): string {
  const { content, options } = setup;
  const filled = asItStands(label, position, content);
  return withHeroName(content.markup ? unstressed(filled) : filled, options.name) || '…';
}
