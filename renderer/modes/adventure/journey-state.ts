import type { Happening as ClassicHappening } from '../../../core/modes/adventure/classic/position';
import type { World } from '../../../core/modes/adventure/content/world';
import type { Happening as ExpeditionHappening } from '../../../core/modes/adventure/expedition/position';
import type { Position } from '../../../core/modes/adventure/position';

type Happening = ClassicHappening | ExpeditionHappening;

/** One moment of a journey, under any rules. */
export interface JourneyState {
  readonly world: World;
  readonly position: Position;
  readonly happened: readonly Happening[];
}

/** What a move did to each side, in all. */
export function tally(
  happened: readonly Happening[],
): Record<'dealt' | 'taken' | 'healed', number> {
  const sums = { dealt: 0, taken: 0, healed: 0 };
  for (const each of happened) {
    if (each.type === 'struck' || each.type === 'ambushed' || each.type === 'attacked')
      sums.dealt += each.damage;
    if (each.type === 'bashed' || each.type === 'wounded' || each.type === 'answered')
      sums.taken += each.damage;
    if ('healed' in each) sums.healed += each.healed;
  }
  return sums;
}
