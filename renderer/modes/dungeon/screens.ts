import type { Campaign } from '../../../core/modes/dungeon/content/campaign';
import { dungeon } from '../../../core/modes/dungeon/mode';
import type { Options } from '../../../core/modes/dungeon/descent/options';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { NewGame } from './NewGame';

export const screens: ModeScreens<Options, Campaign> = {
  mode: dungeon,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  wideForm: true,
  NewGame,
};
