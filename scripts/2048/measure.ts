/** In milliseconds of processor time, which other programs disturb less than the clock's. */
export function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
export const mean = (numbers: number[]): number => sum(numbers) / numbers.length;
