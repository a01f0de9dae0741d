import { feats, type Find } from '../../../game/finds';
import type { Position, TrollSetup } from './position';

const FEWEST_BLOWS = 2;

export function finds({ phase, blows, trollHealth }: Position, { options }: TrollSetup): Find[] {
  if (options.rules !== 'deadly') return [];
  return feats({
    'troll-slain': phase === 'victory',
    'two-blows': phase === 'victory' && blows === FEWEST_BLOWS,
    discretion: phase === 'flight' && trollHealth === 1,
  });
}
