import { lowerFirst } from 'es-toolkit';
import { counted } from '../../../../game/words';
import type { Choice, Comparison, Explanation } from '../../../../study/coach';
import { GO_HOME, PURCHASES } from '../commands';
import { chiefOf, type Gauntlet, type Lot } from '../content';
import { nightsAfter, owedOf, trayAfter, type Position } from '../position';
import { nameOf } from '../trolls';
import { wareOf } from '../wares';

// Why one choice at the pedlar's tray is worse than another.

/** A ware with its price and what it does. */
function terms({ id, price }: Lot): string {
  const { name, rule } = wareOf(id);
  return `${name} costs ${price} gold: ${lowerFirst(rule)}`;
}

function reasonFor(
  bought: Lot | undefined,
  better: Lot | undefined,
  wentHome: boolean,
  ahead: string,
): string {
  if (wentHome) return `The win was safe whatever happened, and ${ahead} could only add to it.`;
  if (!better) {
    return bought
      ? `${terms(bought)} That does not earn its price back in ${ahead}.`
      : `The nights to spare score more than ${ahead} is likely to.`;
  }
  return bought
    ? `${terms(bought)} ${terms(better)} The second does more for its price in ${ahead}.`
    : `You kept your gold, and it could have worked for you. ${terms(better)} That more than earns its price back in ${ahead}.`;
}

export function explainMorning(
  position: Position,
  gauntlet: Gauntlet,
  { played, best }: Comparison,
): Explanation {
  const lotOf = ({ move }: Choice): Lot | undefined =>
    trayAfter(position.night, gauntlet)[PURCHASES.indexOf(move)];
  const nights = nightsAfter(position, gauntlet);
  const chief = chiefOf(gauntlet);
  const ahead =
    chief && nights === 1
      ? `the fight with ${nameOf(chief)}`
      : `the ${counted(nights, 'night')} to come`;
  return {
    reason: reasonFor(lotOf(played), lotOf(best), played.move === GO_HOME.move, ahead),
    hint:
      owedOf(position, gauntlet) > 0
        ? 'Which ware would earn back more than it costs, against the trolls to come?'
        : 'What is there still to lose?',
    where: `The morning after night ${position.night + 1}`,
  };
}
