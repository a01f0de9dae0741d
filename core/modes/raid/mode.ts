import type { Mode } from '../../game/mode';
import { classic } from './classic/ruleset';
import { editions } from './editions';
import { kindOf } from './files/kinds';
import { loadByContent } from './files/sort';
import { collections } from './finds';
import { raidName } from './name';
import { GENERATED, USUAL_DIFFICULTY } from './position';
import type { Scenario } from './scenario';

export const raid: Mode<Scenario> = {
  ...raidName,
  rulesets: [classic],
  rulesVersion: 2,
  format: { recognises: (file) => kindOf(file) !== undefined, load: loadByContent },
  editions,
  daily: { scenario: GENERATED, difficulty: USUAL_DIFFICULTY },
  collections,
};
