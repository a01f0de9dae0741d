import type { Outcome, Score, Variant } from '../../game/standing';
import { counted } from '../../game/words';
import { RULE_SET_NAMES, type Position, type TrollSetup } from './position';

const OUTCOMES: Record<Position['phase'], Outcome | undefined> = {
  asking: undefined,
  victory: { kind: 'won', title: 'Victory' },
  flight: { kind: 'drawn', title: 'You ran' },
  death: { kind: 'lost', title: 'Game over' },
};

export function outcome({ phase }: Position): Outcome | undefined {
  return OUTCOMES[phase];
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

export function variant({ options: { rules } }: TrollSetup): Variant {
  return { key: rules, label: RULE_SET_NAMES[rules] };
}
