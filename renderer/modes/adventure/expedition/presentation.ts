import type { World } from '../../../../core/modes/adventure/content/world';
import type {
  Happening,
  Options,
  Position,
} from '../../../../core/modes/adventure/expedition/position';
import { expedition } from '../../../../core/modes/adventure/expedition/ruleset';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { JOURNEY_CUES } from '../cues';
import { ExpeditionScreen } from './ExpeditionScreen';

const CUES: Partial<Record<Happening['type'], Cue>> = {
  ...JOURNEY_CUES,
  attacked: 'hit',
  answered: 'hurt',
  bashed: 'hit',
  rested: 'heal',
  chose: 'prize',
  offered: 'card',
  swallowed: 'merge',
  dimmed: 'alarm',
};

export const presentation: Presentation<Options, World, Position, Happening> = {
  rules: expedition,
  Screen: ExpeditionScreen,
  cue(happening) {
    if (!('tactic' in happening) || happening.tactic !== 'parry') return CUES[happening.type];
    return happening.type === 'answered' ? 'block' : undefined;
  },
};
