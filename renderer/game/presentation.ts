import type { Ruleset } from '../../core/game/ruleset';
import type { ModeScreens, Presentation } from './mode-screens';
import { PlainScreen } from './PlainScreen';

/** A ruleset without a screen of its own has that of the one whose chart it shares, or else the plain one. */
export function presentationIn({ presentations }: ModeScreens, rules: Ruleset): Presentation {
  const all = Object.values(presentations);
  return (
    all.find((each) => each.rules === rules) ??
    all.find((each) => each.rules.chart === rules.chart) ?? { rules, Screen: PlainScreen }
  );
}
