import type { Happening, Options, Position } from '../../../../core/modes/dungeon/classic/position';
import { classic } from '../../../../core/modes/dungeon/classic/ruleset';
import type { Campaign } from '../../../../core/modes/dungeon/content/campaign';
import type { Presentation } from '../../../game/mode-screens';
import type { Cue } from '../../../ui/sound';
import { PackReport } from '../Pack';
import { Screen } from '../Screen';

const CUES: Partial<Record<Happening['type'], Cue>> = {
  entered: 'step',
  met: 'alarm',
  late: 'alarm',
  guarded: 'block',
  threw: 'hit',
  spiked: 'hurt',
  drank: 'heal',
  raised: 'level',
  gained: 'prize',
  offered: 'card',
  slew: 'fall',
  rolled: 'roll',
  revived: 'heal',
  fled: 'miss',
  raged: 'alarm',
  gold: 'prize',
};

function cue(happening: Happening): Cue | undefined {
  if (happening.type === 'health') return happening.amount > 0 ? 'heal' : 'hurt';
  if (happening.type !== 'struck') return CUES[happening.type];
  if (happening.damage === 0) return 'miss';
  return happening.monster ? 'hurt' : 'hit';
}

export const presentation: Presentation<Options, Campaign, Position, Happening> = {
  rules: classic,
  Screen,
  report: { title: 'Pack', Body: PackReport },
  cue,
};
