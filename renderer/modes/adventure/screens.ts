import { adventure } from '../../../core/modes/adventure/mode';
import type { Happening, Options, Position } from '../../../core/modes/adventure/position';
import type { World } from '../../../core/modes/adventure/world';
import type { ModeScreens } from '../../game/mode-screens';
import type { Cue } from '../../ui/sound';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

const CUES: Partial<Record<Happening['type'], Cue>> = {
  entered: 'step',
  abandoned: 'miss',
  challenged: 'alarm',
  struck: 'hit',
  wounded: 'hurt',
  stuck: 'block',
  guessed: 'miss',
  turnedAway: 'block',
  gained: 'prize',
  laughed: 'merge',
  ate: 'heal',
  attacked: 'hit',
  answered: 'hurt',
  bashed: 'hit',
  rested: 'heal',
  chose: 'prize',
  swallowed: 'merge',
  dimmed: 'alarm',
};

export const screens: ModeScreens<Options, World, Position, Happening> = {
  mode: adventure,
  Screen,
  NewGame,
  wideForm: true,
  cue(happening) {
    if (!('tactic' in happening) || happening.tactic !== 'parry') return CUES[happening.type];
    return happening.type === 'answered' ? 'block' : undefined;
  },
};
