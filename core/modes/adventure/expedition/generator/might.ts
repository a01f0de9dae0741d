import { MOST } from '../../content/traits';
import type { Might } from '../../content/world';
import { HERO_EXTRA } from '../../hero';
import { matchupOf, type Foe } from '../matchup';
import { swordWith } from '../sword';
import { tollOf } from '../toll';

export const HERO = { health: 40, damage: 5 };

/** How hard a creature should be, for a sword that has nothing but this much damage. */
export interface Grade {
  readonly damage: number;
  /** Its health, in tenths of that sword's average blow. */
  readonly bulk: number;
  /** The health that beating it should cost. */
  readonly toll: number;
}

const TRIAL = { damage: 3, extra: 6 };

/** Whatever its traits and rhythm, it costs about what its grade says. Words that foil it then do better. */
export function mightFor(
  foe: Pick<Foe, 'traits' | 'rhythm'>,
  { damage, bulk, toll }: Grade,
): Might {
  const isTough = foe.traits?.some((trait) => trait === 'armoured' || trait === 'airborne');
  // A creature that is hard to hurt has less health, so that its fight is no longer than another's.
  const health = Math.round(((damage + HERO_EXTRA / 2) * bulk * (isTough ? 4 : 5)) / 50);
  const trial = tollOf(matchupOf(swordWith({ ...HERO, damage }, []), { ...foe, ...TRIAL, health }));
  // The weakest blow and the strongest, added together.
  const span = Math.max(4, Math.round(((2 * TRIAL.damage + TRIAL.extra) * toll) / trial.mean));
  const least = Math.max(1, Math.round(span / 4), Math.ceil((span - MOST.extra) / 2));
  return { health, damage: least, extra: span - 2 * least };
}
