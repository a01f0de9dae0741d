import type { Situation } from '../game/situation';
import { modes } from '../modes/registry';

const rulesets = modes.flatMap((mode) => mode.rulesets);
const coaches = await Promise.all(rulesets.map((rules) => rules.loadCoach?.()));

export const coachOf = ({ rules }: Situation) => coaches[rulesets.indexOf(rules)];
