import { classic } from '../../../../core/modes/raid/classic/ruleset';
import type { Happening, Options, Position } from '../../../../core/modes/raid/classic/position';
import type { Scenario } from '../../../../core/modes/raid/content/scenario';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { GameReport } from '../report/GameReport';
import { Screen } from '../Screen';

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

export const presentation: Presentation<Options, Scenario, Position, Happening> = {
  rules: classic,
  Screen,
  report: { title: 'Battle report', Body: GameReport },
  cue,
};
