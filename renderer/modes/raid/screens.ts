import { raid } from '../../../core/modes/raid/mode';
import type { Happening, Options, Position } from '../../../core/modes/raid/position';
import type { Scenario } from '../../../core/modes/raid/scenario';
import type { ModeScreens } from '../../game/mode-screens';
import type { Cue } from '../../ui/sound';
import { GameReport } from './report/GameReport';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'attack') return happening.amount > 0 ? 'hit' : 'block';
  const cues: Partial<Record<Happening['type'], Cue>> = {
    heal: 'heal',
    defend: 'block',
    wasted: 'miss',
    fell: 'hurt',
  };
  return cues[happening.type];
}

export const screens: ModeScreens<Options, Scenario, Position, Happening> = {
  mode: raid,
  wideForm: true,
  Screen,
  NewGame,
  report: { title: 'Battle report', Body: GameReport },
  cue,
};
