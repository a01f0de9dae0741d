import type { World } from '../../../core/modes/adventure/content/world';
import type { Options } from '../../../core/modes/adventure/expedition/position';
import { adventure } from '../../../core/modes/adventure/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { NewGame } from './NewGame';

export const screens: ModeScreens<Options, World> = {
  mode: adventure,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  wideForm: true,
  NewGame,
};
