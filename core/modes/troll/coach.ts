import type { Coach } from '../../game/coach';
import { classicCoach } from './classic/coach';
import { gauntletCoach } from './gauntlet/coach';
import type { Content, Happening, Options, Position, TrollSetup } from './position';
import type { Adviser } from './rulebook';

function coachFor({ content }: TrollSetup): Adviser<Options, Content, Position, Happening> {
  return content ? gauntletCoach : classicCoach;
}

export const trollCoach: Coach<Options, Content, Position, Happening> = {
  measure: 'Chance of winning',
  advise: (position, setup, effort) => coachFor(setup).advise(position, setup, effort),
  explain: (moment, comparison) => coachFor(moment.setup).explain(moment, comparison),
};
