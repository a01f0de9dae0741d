import type { Occurrence } from '../../../core/modes/adventure/position';
import type { Cue } from '../../ui/sound';

export const JOURNEY_CUES: Partial<Record<string, Cue>> = {
  entered: 'step',
  abandoned: 'miss',
  challenged: 'alarm',
  overcame: 'fall',
  stuck: 'block',
  guessed: 'miss',
  turnedAway: 'block',
  laughed: 'merge',
  ate: 'heal',
} satisfies Partial<Record<Occurrence['type'], Cue>>;
