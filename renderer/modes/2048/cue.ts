import { isTileHappening } from '../../../core/modes/2048/position';
import type { Cue } from '../../ui/sound';

export function cue(happening: { type: string }): Cue | undefined {
  if (!isTileHappening(happening) || happening.type !== 'slid') return undefined;
  return happening.made.length > 0 ? 'merge' : 'slide';
}
