import type { Danger } from '../../modes/2048/lock/content';
import { generateLock } from '../../modes/2048/lock/generate';
import { lock as lockRules } from '../../modes/2048/lock/ruleset';
import { tiles } from '../../modes/2048/mode';
import type { StopGame } from './stop-game';

const SPARE_SLIDES = 2;
const MOST_EXTRA_SLIDES = 20;

export const lock: StopGame = {
  mode: tiles,
  rules: lockRules,
  prepare({ seed, danger, gifts }) {
    const grade = Math.max(1, danger) as Danger;
    const extraSlides = Math.min(
      MOST_EXTRA_SLIDES,
      SPARE_SLIDES + gifts.slides + 2 * (grade - danger),
    );
    return { options: { lock: grade }, content: generateLock(seed, grade, { extraSlides }) };
  },
};
