import type { Happening } from '../../../core/modes/dungeon/classic/position';
import type { Roll } from '../../table/Dice';

/** What a move did to each side, in all. */
export function tally(
  happened: readonly Happening[],
): Record<'dealt' | 'fed' | 'taken' | 'healed' | 'gold', number> {
  const sums = { dealt: 0, fed: 0, taken: 0, healed: 0, gold: 0 };
  for (const each of happened) {
    if (each.type === 'struck') sums[each.monster ? 'taken' : 'dealt'] += each.damage;
    if (each.type === 'threw' || each.type === 'sickened') sums.dealt += each.amount;
    if (each.type === 'worked') sums.dealt += each.times * each.power.damage;
    if (each.type === 'fed') sums.fed += each.amount;
    if (each.type === 'spiked') sums.taken += each.amount;
    if (each.type === 'drank') sums.healed += each.amount;
    if (each.type === 'health') sums[each.amount > 0 ? 'healed' : 'taken'] += Math.abs(each.amount);
    if (each.type === 'gold') sums.gold += each.amount;
    if (each.type === 'stole') sums.gold -= each.amount;
  }
  return sums;
}

export function rollsIn(happened: readonly Happening[]): Roll[] {
  return happened.flatMap((each) =>
    'roll' in each
      ? { face: each.roll, isFoes: 'monster' in each && each.monster !== undefined }
      : [],
  );
}
