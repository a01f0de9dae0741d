import type { Mode } from '../../game/mode';
import { collections } from './classic/finds';
import { GENERATED, USUAL_DIFFICULTY } from './classic/position';
import { classic } from './classic/ruleset';
import { editions } from './content/editions';
import type { Scenario } from './content/scenario';
import { importChart } from './files/import.machine';
import { kindOf } from './files/kinds';
import { loadByContent } from './files/sort';
import { raidName } from './name';

export const raid: Mode<Scenario> = {
  ...raidName,
  rulesets: [classic],
  rulesVersion: 2,
  format: { recognises: (file) => kindOf(file) !== undefined, load: loadByContent, importChart },
  editions,
  daily: { scenario: GENERATED, difficulty: USUAL_DIFFICULTY },
  collections,
};
