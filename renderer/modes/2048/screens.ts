import type { Options } from '../../../core/modes/2048/lock/position';
import { tiles } from '../../../core/modes/2048/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { NewGame } from './NewGame';

export const screens: ModeScreens<Options> = {
  mode: tiles,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  wideForm: true,
  NewGame,
};
