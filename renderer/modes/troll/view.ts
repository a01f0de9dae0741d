import { troll } from '../../../core/modes/troll/mode';
import type { Happening, Options, Position } from '../../../core/modes/troll/position';
import type { ModeView } from '../../table/mode-view';
import { trollDoor } from './door';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

export const trollView: ModeView<Options, null, Position, Happening> = {
  ...trollDoor,
  mode: troll,
  help: {
    rules: [
      'You and the troll each start with 10 health. Bring the troll to 0 or below to win, or run and live with it.',
      'Deadly: an attack rolls 0 to 5. A 0 is a miss, and the troll kills you. Only these fights score: the fewer blows, the better.',
      'Safe: an attack rolls 1 to 5, and nothing can hurt you.',
      'Practice: as Safe, but the fight goes on until you stop.',
    ],
    keys: [
      [['a', 'y'], 'Attack'],
      [['r', 'n'], 'Run'],
    ],
  },
  Screen,
  NewGame,
  cue: ({ type }) => (type === 'hit' ? 'hit' : type === 'missed' ? 'hurt' : undefined),
};
