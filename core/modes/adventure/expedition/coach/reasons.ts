import type { Comparison, Explanation, Moment } from '../../../../game/coach';
import type { AdventureSetup, Position } from '../../position';

export function explainExpedition(
  _moment: Moment<AdventureSetup, Position>,
  { played, best }: Comparison,
): Explanation {
  return {
    reason: `${played.label}: ${played.figure}. ${best.label}: ${best.figure}.`,
    hint: 'Go through what each move would leave you with.',
  };
}
