import type { Effort } from '../study/coach';
import type { Situation } from '../game/situation';
import { modes } from '../modes/registry';

const rulesets = modes.flatMap((mode) => mode.rulesets);
const coaches = await Promise.all(rulesets.map((rules) => rules.loadCoach?.()));

export const coachOf = ({ rules }: Situation) => coaches[rulesets.indexOf(rules)];

export const adviceOn = (game: Situation, effort: Effort = 'hint') =>
  coachOf(game).advise(game.position, game.setup, effort);
