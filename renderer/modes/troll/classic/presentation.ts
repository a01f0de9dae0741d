import type { Happening, Options, Position } from '../../../../core/modes/troll/classic/position';
import { classic } from '../../../../core/modes/troll/classic/ruleset';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { ClassicScreen } from './ClassicScreen';

const CUES: Partial<Record<Happening['type'], Cue>> = { hit: 'hit', missed: 'hurt', won: 'fall' };

export const presentation: Presentation<Options, null, Position, Happening> = {
  rules: classic,
  Screen: ClassicScreen,
  cue: ({ type }) => CUES[type],
};
