import type { Rulebook } from '../rulebook';
import { offers, parse } from './commands';
import type { Gauntlet } from './content';
import { narrate } from './narrate';
import { begin, fits, type Happening, type Position } from './position';
import { describe, endingTitle, score, scoreParts, VARIANT } from './scoring';
import { terminal } from './terminal';
import { view } from './view';

export const gauntlet: Rulebook<unknown, Gauntlet, Position, Happening> = {
  terminal,
  begin,
  fits,
  offers,
  parse,
  narrate,
  view,
  describe,
  endingTitle,
  score,
  scoreParts,
  variant: () => VARIANT,
};
