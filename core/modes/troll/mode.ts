import type { Mode } from '../../game/mode';
import { classic } from './classic/ruleset';
import { collections } from './gauntlet/finds';
import { gauntlet } from './gauntlet/ruleset';
import { trollName } from './name';

export const troll: Mode = {
  ...trollName,
  rulesets: [classic, gauntlet],
  rulesVersion: 2,
  usualRules: 'deadly',
  oneCharacterMoves: true,
  daily: { rules: 'gauntlet' },
  collections,
};
