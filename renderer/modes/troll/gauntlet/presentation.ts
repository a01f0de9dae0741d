import type { Options } from '../../../../core/modes/troll/gauntlet/tiers';
import type { Gauntlet } from '../../../../core/modes/troll/gauntlet/content';
import type { Happening, Position } from '../../../../core/modes/troll/gauntlet/position';
import { gauntlet } from '../../../../core/modes/troll/gauntlet/ruleset';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { GauntletScreen } from './GauntletScreen';
import { Roster } from './Roster';

const CUES: Partial<Record<Happening['type'], Cue>> = {
  nightFell: 'step',
  looted: 'fall',
  banked: 'prize',
  slain: 'alarm',
  bought: 'card',
  healed: 'heal',
};

export const presentation: Presentation<Options, Gauntlet, Position, Happening> = {
  rules: gauntlet,
  Screen: GauntletScreen,
  report: { title: 'Who is in the hill', Body: Roster },
  cue(happening) {
    if (happening.type === 'answered') return happening.face.wound > 0 ? 'hurt' : undefined;
    if (happening.type !== 'struck') return CUES[happening.type];
    if (happening.face.dealt === 0) return 'miss';
    return happening.blow === 'parry' ? 'block' : 'hit';
  },
};
