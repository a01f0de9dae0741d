import { idOf } from '../../../core/game/finds';
import type { Options } from '../../../core/modes/raid/classic/position';
import { builtIn } from '../../../core/modes/raid/content/scenarios';
import { raid } from '../../../core/modes/raid/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { Opened } from './files/OpenedFiles';
import { lookOfRaid } from './portraits';
import { Ways } from './Ways';

export const screens: ModeScreens<Options> = {
  mode: raid,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  wayBack: 'Back to the map',
  Ways,
  Opened,
  lookOfFind: ({ find }) => lookOfRaid(builtIn(idOf(find))),
};
