import { raid } from '../../../core/modes/raid/mode';
import type { Options } from '../../../core/modes/raid/classic/position';
import type { Scenario } from '../../../core/modes/raid/content/scenario';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { NewGame } from './NewGame';

export const screens: ModeScreens<Options, Scenario> = {
  mode: raid,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  wideForm: true,
  NewGame,
};
