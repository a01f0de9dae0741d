import type { Lock } from '../../../../core/modes/2048/lock/content';
import type { Happening, Options, Position } from '../../../../core/modes/2048/lock/position';
import { lock } from '../../../../core/modes/2048/lock/ruleset';
import type { Presentation } from '../../../game/mode-screens';
import { cue } from '../cue';
import { LockScreen } from './LockScreen';

export const presentation: Presentation<Options, Lock, Position, Happening> = {
  rules: lock,
  autoplays: true,
  Screen: LockScreen,
  cue,
};
