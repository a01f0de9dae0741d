import type { Happening, Options, Position } from '../../../../core/modes/2048/classic/position';
import { classic } from '../../../../core/modes/2048/classic/ruleset';
import type { Presentation } from '../../../game/mode-screens';
import { cue } from '../cue';
import { ClassicScreen } from './ClassicScreen';

export const presentation: Presentation<Options, null, Position, Happening> = {
  rules: classic,
  autoplays: true,
  Screen: ClassicScreen,
  cue,
};
