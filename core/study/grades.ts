export const GRADES = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** The least cost of each grade, on the scale from 0 to 1. */
export const LEAST_COST: Record<Grade, number> = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 };
/** A move that costs less than this is nearly as good as the best. */
export const NEARLY_AS_GOOD = LEAST_COST.inaccuracy / 2;
/** A difference below this is no difference. */
export const NOTICEABLE = 0.002;

export function gradeOf(cost: number): Grade | undefined {
  return GRADES.findLast((grade) => cost >= LEAST_COST[grade]);
}
