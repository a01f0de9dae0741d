import { rulesetFor, type Mode } from '../../game/mode';
import { classic } from './classic/ruleset';
import { collections } from './collections';
import { editions } from './content/editions';
import { formatWith } from './content/format';
import type { World } from './content/world';
import { expedition } from './expedition/ruleset';
import { adventureName } from './name';

const rulesets = [classic, expedition] as const;

export const format = formatWith(
  (world) => rulesetFor({ rulesets }, {}, world).check?.(world) ?? [],
);

export const adventure: Mode<World> = {
  ...adventureName,
  rulesets,
  rulesVersion: 3,
  daily: { expedition: 'medium' },
  format,
  editions,
  collections,
};
