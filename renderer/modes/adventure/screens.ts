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
};

export const screens: ModeScreens<Options, World, Position, Happening> = {
  mode: adventure,
  Screen,
  NewGame,
  cue: ({ type }) => CUES[type],
};
