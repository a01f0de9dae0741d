import { troll } from '../../../core/modes/troll/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { NewGame } from './NewGame';

export const screens: ModeScreens<{ rules: string }> = {
  mode: troll,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  wideForm: true,
  NewGame,
};
