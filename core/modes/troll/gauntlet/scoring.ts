import { sumBy } from 'es-toolkit';
import type { ScorePart } from '../../../game/ruleset';
import { inPoints, type Score, type ScoreTable } from '../../../game/scoring';
import { counted } from '../../../game/words';
import { bankOf, heldOf, nightsAfter, owedOf, type GauntletSetup, type Position } from './position';

export const SCORE_TABLE: ScoreTable = { key: 'gauntlet', label: 'The Gauntlet' };

const SPARE_NIGHT = 20;

export function scoreParts(position: Position, { content }: GauntletSetup): ScorePart[] {
  const spare = nightsAfter(position, content);
  return [
    ['Gold banked', bankOf(position)],
    [`${counted(spare, 'night')} to spare`, SPARE_NIGHT * spare],
  ];
}

export function endingTitle(position: Position, { content }: GauntletSetup): string | undefined {
  if (position.phase === 'paid') return 'Paid in full';
  return position.phase === 'short' ? `${owedOf(position, content)} gold short` : undefined;
}

export function describe(position: Position, { content }: GauntletSetup): string {
  const held = heldOf(position, content);
  const banked = `Night ${position.night + 1}, ${bankOf(position)} of ${content.target} banked`;
  return held > 0 ? `${banked}, ${held} in hand` : banked;
}

export function score(position: Position, setup: GauntletSetup): Score | undefined {
  if (position.phase !== 'paid') return undefined;
  return inPoints(sumBy(scoreParts(position, setup), ([, points]) => points));
}
