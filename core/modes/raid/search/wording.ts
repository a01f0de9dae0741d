import { counted, figure } from '../../../game/words';
import type { Roster } from '../classic/roster';
import { isExact, type Judgement } from './judge';
import { isVictory, turnsOf, type Rating } from './rating';

export const TOO_LONG = 'This battle is too long for the coach to see its end.';

const PROVED = 'proved over every legal action';

const turns = (rating: Rating): string => counted(turnsOf(rating), 'turn');
const hp = (rating: Rating): string => `${figure(Math.abs(rating))} health`;
const foe = ({ bosses }: Roster): string => (bosses.length > 1 ? 'bosses' : 'boss');

export function figureOf(judgement: Judgement, roster: Roster): string {
  const { rating } = judgement.plan;
  const result = isVictory(rating) ? `wins in ${turns(rating)}` : `${foe(roster)} on ${hp(rating)}`;
  return isExact(judgement) ? result : `${result} (best found)`;
}

export function onProspects(judgement: Judgement, roster: Roster): string {
  const { plan, ceiling } = judgement;
  if (isVictory(plan.rating)) {
    const win = `You can win in ${turns(plan.rating)} in all`;
    return isExact(judgement)
      ? `${win}, and no fewer: ${PROVED}.`
      : `${win}: the best found in the time, and there may be a faster way.`;
  }
  const lowest = `the ${foe(roster)} on ${hp(plan.rating)}`;
  if (isExact(judgement)) return `This cannot be won, and at best leaves ${lowest}: ${PROVED}.`;
  const doubt = isVictory(ceiling)
    ? 'The coach sees no way to win, though there may be one.'
    : 'This cannot be won.';
  return `${doubt} The best found in the time leaves ${lowest}.`;
}

export function onEnding({ plan: { rating } }: Judgement, roster: Roster): string {
  return isVictory(rating)
    ? `You won in ${turns(rating)}.`
    : `The battle ended with the ${foe(roster)} on ${hp(rating)}.`;
}
