import ScrollQuill from '~icons/game-icons/scroll-quill';
import type { Options } from '../../../core/modes/adventure/expedition/position';
import { adventure } from '../../../core/modes/adventure/mode';
import type { ModeScreens, Presentation } from '../../game/mode-screens';
import { thingLook } from '../../table/look';
import { Opened, Ways } from './Ways';

export const screens: ModeScreens<Options> = {
  mode: adventure,
  presentations: import.meta.glob<Presentation>('./*/presentation.ts', {
    eager: true,
    import: 'presentation',
  }),
  Ways,
  Opened,
  lookOfFind: ({ name }) => thingLook(ScrollQuill, name),
};
