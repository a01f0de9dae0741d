import { troll } from '../../../core/modes/troll/mode';
import type { Happening, Options, Position } from '../../../core/modes/troll/position';
import type { ModeScreens } from '../../game/mode-screens';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

export const screens: ModeScreens<Options, null, Position, Happening> = {
  mode: troll,
  Screen,
  NewGame,
  cue: ({ type }) => (type === 'hit' ? 'hit' : type === 'missed' ? 'hurt' : undefined),
};
