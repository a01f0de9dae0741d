import { groupBy, mapValues, meanBy } from 'es-toolkit';
import { fingerprint } from '../../core/content/fingerprint';
import { isWon, type Played } from '../../core/game/play-out';
import { percent } from '../../core/game/words';

interface Part {
  /** How many it plays unless told. */
  readonly seeds: number;
  /** The first of them, if not 0. */
  readonly from?: number;
  print(seeds: readonly string[]): void;
}

export type Report = Readonly<Record<string, Part>>;

export function shareOf<Item>(
  items: readonly Item[],
  holds: (item: Item) => boolean | number,
): string {
  return percent(meanBy(items, (item) => Number(holds(item))));
}

export function winsIn(games: readonly Played[]): { wins: string; moves: number } {
  return {
    wins: shareOf(games, isWon),
    moves: Math.round(meanBy(games, ({ moves }) => moves.length)),
  };
}

export function spreadOf(times: readonly number[]): Record<string, number> {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share: number): number =>
    Number(sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1));
  return { 'median ms': at(0.5), '99th percentile': at(0.99), slowest: at(1) };
}

export interface Forecast {
  readonly said: number;
  readonly isWon: boolean;
}

/** A coach's figure beside what then happened, in bands of twenty points. */
export function calibrationOf(forecasts: readonly Forecast[]): object {
  const bands = groupBy(forecasts, ({ said }) => 20 * Math.min(4, Math.floor(5 * said)));
  return mapValues(bands, (within) => ({
    positions: within.length,
    said: shareOf(within, ({ said }) => said),
    won: shareOf(within, (forecast) => forecast.isWon),
  }));
}

/** Prints each broken promise, and fails the run if there is one. */
export function audited<Content>(
  seeds: readonly string[],
  generate: (seed: string) => Content,
  faultsOf: (content: Content) => readonly string[],
): { distinct: number; faulty: number } {
  const distinct = new Set<string>();
  const faulty = seeds.filter((seed) => {
    const content = generate(seed);
    distinct.add(fingerprint(content));
    const faults = faultsOf(content);
    if (faults.length > 0) console.error(`Seed ${seed}: ${faults.join('; ')}`);
    return faults.length > 0;
  });
  if (faulty.length > 0) process.exitCode = 1;
  return { distinct: distinct.size, faulty: faulty.length };
}

/** One row for each of several things. */
export function printRows<Name extends string | number>(
  names: readonly Name[],
  rowOf: (name: Name) => object,
): void {
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(name)])));
}

/** Deals the seeds out in turn, where playing each one in every way would take too long. */
export function dealtTo(seeds: readonly string[], place: number, places: number): string[] {
  return seeds.filter((_seed, index) => index % places === place);
}
