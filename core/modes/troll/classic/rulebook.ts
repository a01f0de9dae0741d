import type { Rulebook } from '../rulebook';
import { offers, parse, QUESTION } from './commands';
import { narrate } from './narrate';
import { begin, fits, type Happening, type Options, type Position } from './position';
import { describe, endingTitle, score, variant } from './scoring';
import { view } from './view';

export const classic: Rulebook<Options, null, Position, Happening> = {
  terminal: { status: () => [], question: () => QUESTION },
  begin,
  fits,
  offers,
  parse,
  narrate,
  view,
  describe,
  endingTitle,
  score,
  variant,
};
