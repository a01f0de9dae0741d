import { sumBy } from 'es-toolkit';
import type { ScorePart } from '../../game/ruleset';
import { inPoints, type Score } from '../../game/scoring';
import { counted } from '../../game/words';
import { editions } from './content/editions';
import type { World } from './content/world';
import type { Position } from './position';

/** `spare` is what the rules give for anything else that is left at the end. */
export function partsOfScore(
  { won, carried, steps }: Position,
  ...spare: ScorePart[]
): ScorePart[] {
  return [
    ['The goal', 500],
    [`${counted(won.length, 'challenge')} won`, 100 * won.length],
    [`${counted(carried.length, 'word')} on the sword`, 50 * carried.length],
    ...spare,
    [counted(steps, 'step'), -2 * steps],
  ];
}

export function scoreOf(
  { phase, steps }: Position,
  parts: readonly ScorePart[],
): Score | undefined {
  const points = sumBy(parts, ([, part]) => part);
  return phase === 'victory' ? inPoints(Math.max(0, points), -steps) : undefined;
}

/** A generated world is still its seed's after the stock's prose has been mended. */
export function playsAlike(world: World, other: World): boolean {
  return editions.playOf(world) === editions.playOf(other);
}
