import type { Mode } from '../game/mode';
import { collections } from './finds';
import { questName } from './name';
import { questRules } from './ruleset';

export const quest: Mode = {
  ...questName,
  rulesets: [questRules],
  /** A stored stop is a game of its own, so this rises with the version of any of the five. */
  rulesVersion: 2,
  daily: {},
  collections,
};
