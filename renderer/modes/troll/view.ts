import Stalactites from '~icons/game-icons/stalactites';
import StonePile from '~icons/game-icons/stone-pile';
import Troll from '~icons/game-icons/brute';
import { troll } from '../../../core/modes/troll/mode';
import type { Happening, Options, Position } from '../../../core/modes/troll/position';
import type { ModeView } from '../../table/mode-view';
import { NewGame } from './NewGame';
import { Screen } from './Screen';

export const trollView: ModeView<Options, null, Position, Happening> = {
  mode: troll,
  hue: 140,
  emblem: Troll,
  tagline: 'One cave, one troll, one question.',
  door: [
    { icon: Stalactites, x: 50, y: 56, size: 100, depth: 'far' },
    { icon: Troll, x: 50, y: 86, size: 82 },
    { icon: StonePile, x: 12, y: 104, size: 42, depth: 'near' },
  ],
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
