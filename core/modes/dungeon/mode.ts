import type { Mode } from '../../game/mode';
import type { Campaign } from './content/campaign';
import { classic } from './classic/ruleset';
import { collections } from './collections';
import { descent } from './descent/ruleset';
import { editions } from './content/editions';
import { format } from './content/format';
import { dungeonName } from './name';

export const dungeon: Mode<Campaign> = {
  ...dungeonName,
  rulesets: [classic, descent],
  rulesVersion: 3,
  daily: { descent: 1 },
  format,
  editions,
  collections,
};
