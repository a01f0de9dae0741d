import { tiles } from '../../../core/modes/2048/mode';
import type { Content, Happening, Options, Position } from '../../../core/modes/2048/position';
import type { ModeScreens } from '../../game/mode-screens';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

export const screens: ModeScreens<Options, Content, Position, Happening> = {
  mode: tiles,
  autoplays: true,
  wideForm: true,
  Screen,
  NewGame,
  cue(happening) {
    if (happening.type !== 'slid') return undefined;
    return happening.made.length > 0 ? 'merge' : 'slide';
  },
};
