import type { BuiltIn } from './built-in';
import { BAD_BLOOD } from './chapters/bad-blood';
import { CLOCK_TOWER } from './chapters/clock-tower';
import { DIRTY_TRICKS } from './chapters/dirty-tricks';
import { LOW_ROAD } from './chapters/low-road';
import { builtIn } from './scenarios';

export interface Chapter {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly raids: readonly BuiltIn[];
}

export const LADDER: readonly Chapter[] = [
  {
    id: 'low-road',
    title: 'The Low Road',
    blurb: 'Six small fights, with one thing to learn in each.',
    raids: LOW_ROAD,
  },
  {
    id: 'clock-tower',
    title: 'The Clock Tower',
    blurb: 'These bosses keep to a timetable. Read ahead.',
    raids: CLOCK_TOWER,
  },
  {
    id: 'bad-blood',
    title: 'Bad Blood',
    blurb: 'These bosses change as they are hurt, or as others are.',
    raids: BAD_BLOOD,
  },
  {
    id: 'dirty-tricks',
    title: 'Dirty Tricks',
    blurb: 'The back streets, where nobody fights fair.',
    raids: DIRTY_TRICKS,
  },
  {
    id: 'long-nights',
    title: 'The Long Nights',
    blurb: 'Full parties, 500 health a boss, and all that you have learned.',
    raids: ['toll-bridge', 'fools-court', 'drowned-chapel', 'ember-throne'].map(builtIn),
  },
];

export const CLASSICS: Chapter = {
  id: 'classics',
  title: 'The Classics',
  blurb: 'The battles of WorldOfTextCraft, as they always were.',
  raids: ['bob', 'lich-king', 'bob-last-stand', 'lich-king-last-stand'].map(builtIn),
};

export const RUNGS = LADDER.flatMap(({ raids }) => raids);

/** So many victories in a chapter open all of the next, so that no one puzzle bars the way. */
const VICTORIES_TO_GO_ON = 4;

type Progress = (id: string) => { readonly wins: number; readonly played: number };

/** What would open a raid, unless it is open: by its chapter, the raid before it, or having been played. */
export function lockOn({ id }: BuiltIn, progress: Progress): string | undefined {
  const earlier = LADDER[LADDER.findIndex(({ raids }) => raids.some((one) => one.id === id)) - 1];
  const previous = RUNGS[RUNGS.findIndex((one) => one.id === id) - 1];
  if (!earlier || !previous || progress(id).played > 0 || progress(previous.id).wins > 0)
    return undefined;
  const left = VICTORIES_TO_GO_ON - earlier.raids.filter((one) => progress(one.id).wins > 0).length;
  return left > 0 ? `Win ${left} more in ${earlier.title}` : undefined;
}
