import type { Mode } from '../../game/mode';
import { classic } from './classic/ruleset';
import { collections } from './finds';
import { lock } from './lock/ruleset';
import { tilesName } from './name';

export const tiles: Mode = {
  ...tilesName,
  rulesets: [classic, lock],
  rulesVersion: 2,
  oneCharacterMoves: true,
  daily: { size: 4 },
  collections,
};
