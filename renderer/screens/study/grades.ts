import type { Grade } from '../../../core/study/grades';

/** As in chess, so that a grade is not told by its colour alone. */
export const GLYPHS: Record<Grade, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };
