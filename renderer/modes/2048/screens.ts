import { tiles } from '../../../core/modes/2048/mode';
import type { Happening, Options, Position } from '../../../core/modes/2048/position';
import type { ModeScreens } from '../../game/mode-screens';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

export const screens: ModeScreens<Options, null, Position, Happening> = {
  mode: tiles,
  autoplays: true,
  Screen,
  NewGame,
  cue(happening) {
    if (happening.type !== 'slid') return undefined;
    return happening.made.length > 0 ? 'merge' : 'slide';
  },
};
