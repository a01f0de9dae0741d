import { endingOf, placeOf } from './atlas';
import type { Campaign } from './campaign';
import type { Position } from './position';

const POINTS_PER_XP = 2;
const POINTS_PER_DESCENT = 100;
const WINNING_BONUS = 500;

function depthReached({ seen }: Position, campaign: Campaign): number {
  return Math.max(1, ...seen.map((id) => placeOf(campaign, id).depth));
}

function bonusOf({ ending }: Position, campaign: Campaign): number {
  if (ending === undefined) return 0;
  const { bonus, outcome } = endingOf(campaign, ending);
  return bonus ?? (outcome === 'won' ? WINNING_BONUS : 0);
}

/** No part of it ever falls as play goes on. */
export function pointsOf(position: Position, campaign: Campaign): number {
  const { goldFound, xp } = position.hero;
  const descents = depthReached(position, campaign) - 1;
  return (
    goldFound + POINTS_PER_XP * xp + POINTS_PER_DESCENT * descents + bonusOf(position, campaign)
  );
}
