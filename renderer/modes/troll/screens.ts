import { idOf } from '../../../core/game/finds';
import type { CharacterId } from '../../../core/modes/troll/gauntlet/trolls';
import type { WareId } from '../../../core/modes/troll/gauntlet/wares';
import { troll } from '../../../core/modes/troll/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { lookOfWare, TROLL_LOOKS } from './looks';
import { Ways } from './Ways';

export const screens: ModeScreens<{ rules: string }> = {
  mode: troll,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  Ways,
  lookOfFind: ({ find }) =>
    find.startsWith('ware:')
      ? lookOfWare(idOf(find) as WareId)
      : TROLL_LOOKS[idOf(find) as CharacterId],
};
