import type { Coach, Comparison, Explanation, Moment } from '../../game/coach';
import type { Mode, Phased, Setup } from '../../game/mode';

/** The part of a `Mode` in which the troll's two games differ. */
export type Rulebook<Options, Content, Position extends Phased, Happening> = Pick<
  Mode<Options, Content, Position, Happening>,
  | 'terminal'
  | 'begin'
  | 'fits'
  | 'offers'
  | 'parse'
  | 'narrate'
  | 'view'
  | 'describe'
  | 'endingTitle'
  | 'score'
  | 'scoreParts'
  | 'variant'
>;

/** The same of a `Coach`. */
export interface Adviser<Options, Content, Position extends Phased, Happening> extends Pick<
  Coach<Options, Content, Position, Happening>,
  'advise'
> {
  explain(
    moment: Moment<Setup<Options, Content>, Position, Happening>,
    comparison: Comparison,
  ): Explanation;
}
