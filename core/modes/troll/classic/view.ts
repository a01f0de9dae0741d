import type { View } from '../../../game/ruleset';
import type { Position, TrollSetup } from './position';

export function view({ heroHealth, trollHealth, blows }: Position, { options }: TrollSetup): View {
  return { rules: options.rules, heroHealth, trollHealth, blows };
}
