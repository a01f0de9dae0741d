import { idOf } from '../../../core/game/finds';
import type { TrollId } from '../../../core/modes/troll/gauntlet/trolls';
import { troll } from '../../../core/modes/troll/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { TROLL_LOOKS } from './looks';
import { Ways } from './Ways';

export const screens: ModeScreens<{ rules: string }> = {
  mode: troll,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  Ways,
  lookOfFind: ({ find }) => TROLL_LOOKS[idOf(find) as TrollId],
};
