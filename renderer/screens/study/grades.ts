import type { Grade } from '../../../core/game/review/grades';

/** As in chess, so that a grade is not told by its colour alone. */
export const GLYPHS: Record<Grade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };
