import type { Options } from '../../../core/modes/dungeon/descent/options';
import { dungeon } from '../../../core/modes/dungeon/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { lookOfFind } from './looks';
import { Opened } from './Opened';
import { Ways } from './Ways';

export const screens: ModeScreens<Options> = {
  mode: dungeon,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  Ways,
  Opened,
  lookOfFind,
};
