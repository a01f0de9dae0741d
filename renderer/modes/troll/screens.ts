import { troll } from '../../../core/modes/troll/mode';
import type { Content, Happening, Options, Position } from '../../../core/modes/troll/position';
import type { ModeScreens } from '../../game/mode-screens';
import type { Cue } from '../../ui/sound';
import { Roster } from './gauntlet/Roster';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

const CUES: Partial<Record<Happening['type'], Cue>> = {
  hit: 'hit',
  missed: 'hurt',
  nightFell: 'step',
  looted: 'prize',
  banked: 'prize',
  slain: 'alarm',
};

export const screens: ModeScreens<Options, Content, Position, Happening> = {
  mode: troll,
  wideForm: true,
  Screen,
  NewGame,
  report: { title: 'Who is in the hill', Body: Roster },
  cue(happening) {
    if (happening.type === 'answered') return happening.face.wound > 0 ? 'hurt' : undefined;
    if (happening.type !== 'struck') return CUES[happening.type];
    if (happening.face.dealt === 0) return 'miss';
    return happening.blow === 'parry' ? 'block' : 'hit';
  },
};
