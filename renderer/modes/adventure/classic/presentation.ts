import type {
  Happening,
  Options,
  Position,
} from '../../../../core/modes/adventure/classic/position';
import { classic } from '../../../../core/modes/adventure/classic/ruleset';
import type { World } from '../../../../core/modes/adventure/content/world';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { JOURNEY_CUES } from '../cues';
import { ClassicScreen } from './ClassicScreen';

const CUES: Partial<Record<Happening['type'], Cue>> = {
  ...JOURNEY_CUES,
  struck: 'hit',
  wounded: 'hurt',
  gained: 'prize',
};

export const presentation: Presentation<Options, World, Position, Happening> = {
  rules: classic,
  Screen: ClassicScreen,
  cue: ({ type }) => CUES[type],
};
