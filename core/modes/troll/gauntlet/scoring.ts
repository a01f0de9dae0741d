import type { ScorePart } from '../../../game/ruleset';
import { inPoints, type Score, type ScoreTable } from '../../../game/scoring';
import { counted } from '../../../game/words';
import type { Gauntlet } from './content';
import {
  bankOf,
  heldOf,
  isCrowned,
  nightsAfter,
  owedOf,
  type GauntletSetup,
  type Position,
} from './position';
import { tableOfTier } from './tiers';

const SPARE_NIGHT = 20;

export function scoreTable({ content: { tier } }: GauntletSetup): ScoreTable {
  return tier
    ? { key: tableOfTier(tier), label: `The Gauntlet, tier ${tier}` }
    : { key: 'gauntlet', label: 'The Gauntlet' };
}

/** What a win comes to. */
export function pointsFor(bank: number, spareNights: number, hasCrown: boolean): number {
  return (hasCrown ? 2 * bank : bank) + SPARE_NIGHT * spareNights;
}

export function pointsOf(position: Position, gauntlet: Gauntlet): number {
  return pointsFor(
    bankOf(position, gauntlet),
    nightsAfter(position, gauntlet),
    isCrowned(position, gauntlet),
  );
}

export function scoreParts(position: Position, { content }: GauntletSetup): ScorePart[] {
  const spare = nightsAfter(position, content);
  const bank = bankOf(position, content);
  return [
    ['Gold banked', bank],
    isCrowned(position, content)
      ? ['Doubled by the crown', bank]
      : [`${counted(spare, 'night')} to spare`, SPARE_NIGHT * spare],
  ];
}

export function endingTitle(position: Position, { content }: GauntletSetup): string | undefined {
  if (position.phase === 'paid')
    return isCrowned(position, content) ? 'Paid, and crowned' : 'Paid in full';
  return position.phase === 'short' ? `${owedOf(position, content)} gold short` : undefined;
}

export function describe(position: Position, { content }: GauntletSetup): string {
  const held = heldOf(position, content);
  const banked = `Night ${position.night + 1}, ${bankOf(position, content)} of ${content.target} banked`;
  return held > 0 ? `${banked}, ${held} in hand` : banked;
}

export function score(position: Position, { content }: GauntletSetup): Score | undefined {
  return position.phase === 'paid' ? inPoints(pointsOf(position, content)) : undefined;
}

/** A sign for each night. */
export function shapeOf(position: Position, { content }: GauntletSetup): string {
  const nights = position.ledger.map(({ died, banked }): string =>
    died ? '💀' : banked > 0 ? '💰' : '💨',
  );
  return (isCrowned(position, content) ? nights.with(-1, '👑') : nights).join('');
}
