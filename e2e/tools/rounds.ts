import { median } from './figures';
import type { Side } from './sides';

export const ROUNDS = Number(process.env.ROUNDS ?? 3);

export async function repeated(times, measure) {
  const samples = [];
  for (let time = 0; time < times; time++) samples.push(await measure(time));
  return samples;
}

export const ratio = (limit?) => ({ of: (one, base) => one / base, unit: '×', limit });
export const excess = (limit, unit, scale = 1) => ({
  of: (one, base) => (one - base) / scale,
  unit,
  limit,
});

/**
 * Measures the sides in turn, round after round, and prints each figure's median and range against
 * the last side's. The target is the first side's.
 */
export async function compare(sides: Side[], rows, measure, rounds = ROUNDS) {
  const results = await repeated(rounds, () =>
    repeated(sides.length, async (side) => {
      const figures = await measure(sides[side], side);
      await sides[side].quit();
      return figures;
    }),
  );
  const last = sides.length - 1;
  Object.entries(rows).forEach(([name, { of, unit, limit }], row) => {
    const shown = (side) =>
      `${median(results.map((round) => round[side][row])).toFixed(1)} (${sides[side].build})`;
    for (let side = 0; side < last; side++) {
      const figures = results.map((round) => of(round[side][row], round[last][row]));
      const [middle, low, high] = [median(figures), Math.min(...figures), Math.max(...figures)].map(
        (figure) => figure.toFixed(2),
      );
      const verdict = median(figures) <= limit ? 'met' : 'MISSED';
      const target = limit && side === 0 ? `; target ${limit}${unit}, ${verdict}` : '';
      console.log(
        `${name}: ${shown(side)} against ${shown(last)}; ${middle}${unit} (${low} to ${high})${target}`,
      );
    }
  });
}

/** A first start fills the caches that every later start has. */
export async function warmUp(sides: Side[]) {
  for (const player of [...sides, ...sides]) {
    await player.launch();
    await player.quit();
  }
  return sides;
}
