import type { Campaign, Clause, Condition } from '../content/campaign';
import { countOf, levelOf } from './hero';
import type { DungeonSetup, Position } from './position';

/** What `atLeast` and `below` can ask about, beside a file's own counters. */
export const HERO_FIGURES = ['hp', 'gp', 'xp', 'level'] as const;

export function isHeroFigure(name: string): name is (typeof HERO_FIGURES)[number] {
  return HERO_FIGURES.some((figure) => figure === name);
}

export function timesNamed(id: string, ids: readonly string[] = []): number {
  return ids.filter((each) => each === id).length;
}

export function counterOf({ counters = {} }: Position, name: string): number {
  return Object.hasOwn(counters, name) ? (counters[name] ?? 0) : 0;
}

export function figureIn(position: Position, name: string, campaign: Campaign): number {
  if (!isHeroFigure(name)) return counterOf(position, name);
  return name === 'level' ? levelOf(position.hero.xp, campaign) : position.hero[name];
}

function clauseHolds(clause: Clause, position: Position, setup: DungeonSetup): boolean {
  const { hero, marks } = position;
  const { has = [], lacks = [], marked = [], unmarked = [], gp = 0, level = 1 } = clause;
  const isOneEnough = setup.houseRules?.includes('one-of-each');
  const hasEnough = (id: string, _index: number, named: readonly string[]): boolean =>
    countOf(hero, id) >= (isOneEnough ? 1 : timesNamed(id, named));
  const figureOf = (name: string): number => figureIn(position, name, setup.content);
  return (
    has.every(hasEnough) &&
    !lacks.some(hasEnough) &&
    marked.every((mark) => marks.includes(mark)) &&
    unmarked.every((mark) => !marks.includes(mark)) &&
    hero.gp >= gp &&
    figureOf('level') >= level &&
    Object.entries(clause.atLeast ?? {}).every(([name, least]) => figureOf(name) >= least) &&
    Object.entries(clause.below ?? {}).every(([name, limit]) => figureOf(name) < limit)
  );
}

export function holds(
  condition: Condition | undefined,
  position: Position,
  setup: DungeonSetup,
): boolean {
  if (!condition) return true;
  const isMet = (clause: Clause): boolean => clauseHolds(clause, position, setup);
  return isMet(condition) && (condition.any?.some(isMet) ?? true);
}
