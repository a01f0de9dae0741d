import type { Score, ScoreTable } from '../../../game/scoring';
import { counted } from '../../../game/words';
import { RISK_NAMES, type Position, type TrollSetup } from './position';

const ENDING_TITLES: Partial<Record<Position['phase'], string>> = {
  victory: 'Victory',
  flight: 'You ran',
  death: 'Game over',
};

export function endingTitle({ phase }: Position): string | undefined {
  return ENDING_TITLES[phase];
}

export function describe({ trollHealth, blows }: Position): string {
  return blows === 0
    ? 'Facing the troll'
    : `Troll on ${trollHealth} after ${counted(blows, 'blow')}`;
}

export function score({ phase, blows }: Position, { options }: TrollSetup): Score | undefined {
  if (phase !== 'victory' || options.rules !== 'deadly') return undefined;
  return { rank: [-blows], label: counted(blows, 'blow') };
}

export function scoreTable({ options: { rules } }: TrollSetup): ScoreTable {
  return { key: rules, label: RISK_NAMES[rules] };
}
