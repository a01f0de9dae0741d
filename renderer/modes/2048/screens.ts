import type { Options } from '../../../core/modes/2048/lock/position';
import { tiles } from '../../../core/modes/2048/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { thingLook } from '../../table/look';
import { numeralOf } from './Emblem';
import { Ways } from './Ways';

export const screens: ModeScreens<Options> = {
  mode: tiles,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  Ways,
  lookOfFind: ({ name }) => thingLook(numeralOf(name), name),
};
