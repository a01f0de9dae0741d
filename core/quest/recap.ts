import { compact, groupBy, maxBy, sortBy, sumBy } from 'es-toolkit';
import { listed, often } from '../game/words';
import { countIn } from './kit';
import type { Position } from './position';
import { stopAt, villainAt, type Road, type Spot } from './road';
import { FAMILIES, FAMILY_IDS } from './stock/boons';
import { COMPANIONS } from './stock/companions';

// What an ended quest is remembered by.

/** "Boons: Tools 3, Larder 2. With Pip and Maud." */
export function buildOf({ hero }: Position): string {
  const families = FAMILY_IDS.filter((id) => countIn(hero, id) > 0).sort(
    (one, other) => countIn(hero, other) - countIn(hero, one),
  );
  const boons = families.map((id) => `${FAMILIES[id].name} ${countIn(hero, id)}`).join(', ');
  return `${boons ? `Boons: ${boons}` : 'No boons'}. With ${listed(hero.companions.map((id) => COMPANIONS[id].name))}.`;
}

/** The loss that began the end of a lost quest, or the nearest thing to one in any other. */
export function turningPointOf({ phase, trail }: Position, road: Road): string {
  const nameOf = (spot: Spot): string =>
    compact([stopAt(road, spot).name, villainAt(road, spot)?.name]).join(', against ');
  const losses = trail.filter(({ isWon }) => !isWon);
  const [dearest = []] = sortBy(Object.values(groupBy(losses, ({ row }) => row)), [
    (tries) => -sumBy(tries, (step) => stopAt(road, step).danger),
  ]);
  const [loss] = dearest;
  if (loss && phase === 'frozen')
    return `It turned at ${nameOf(loss)}, ${dearest.length > 1 ? `which you lost ${often(dearest.length)}` : 'your dearest loss'}.`;
  if (loss && stopAt(road, loss).isRound)
    return `It turned at ${nameOf(loss)}, where you were thrown out, and went back in.`;
  const closest = maxBy(trail, ({ harm = 0 }) => harm);
  return closest
    ? `It turned at ${nameOf(closest)}, which you won with ${100 - (closest.harm ?? 0)}% of your strength left.`
    : '';
}
