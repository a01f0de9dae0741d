import { counted, figure } from '../../../game/words';
import type { Roster } from '../roster';
import { isExact, type Judgement } from './judge';
import { isVictory, turnsOf, type Merit } from './merit';

export const TOO_LONG = 'This battle is too long for the coach to see its end.';

const PROVED = 'proved over every legal action';

const turns = (merit: Merit): string => counted(turnsOf(merit), 'turn');
const hp = (merit: Merit): string => `${figure(Math.abs(merit))} HP`;
const foe = ({ bosses }: Roster): string => (bosses.length > 1 ? 'bosses' : 'boss');

export function figureOf(judgement: Judgement, roster: Roster): string {
  const { merit } = judgement.plan;
  const result = isVictory(merit) ? `wins in ${turns(merit)}` : `${foe(roster)} on ${hp(merit)}`;
  return isExact(judgement) ? result : `${result} (best found)`;
}

export function onProspects(judgement: Judgement, roster: Roster): string {
  const { plan, ceiling } = judgement;
  if (isVictory(plan.merit)) {
    const win = `You can win in ${turns(plan.merit)} in all`;
    return isExact(judgement)
      ? `${win}, and no fewer: ${PROVED}.`
      : `${win}: the best found in the time, and there may be a faster way.`;
  }
  const lowest = `the ${foe(roster)} on ${hp(plan.merit)}`;
  if (isExact(judgement)) return `This cannot be won, and at best leaves ${lowest}: ${PROVED}.`;
  const doubt = isVictory(ceiling)
    ? 'The coach sees no way to win, though there may be one.'
    : 'This cannot be won.';
  return `${doubt} The best found in the time leaves ${lowest}.`;
}

export function onEnding({ plan: { merit } }: Judgement, roster: Roster): string {
  return isVictory(merit)
    ? `You won in ${turns(merit)}.`
    : `The battle ended with the ${foe(roster)} on ${hp(merit)}.`;
}
