import { InvalidArgumentError, Option } from 'commander';
import { randomUUID } from 'node:crypto';
import { MAX_SEED_LENGTH } from '../../core/game/saves/save';
import { print, type Output } from './streams';

function parseSeed(typed: string): string {
  const seed = typed.trim();
  if (seed && seed.length <= MAX_SEED_LENGTH) return seed;
  throw new InvalidArgumentError(`A seed has 1 to ${MAX_SEED_LENGTH} characters.`);
}

export function seedOption(): Option {
  const description = 'any text; the same seed gives the same game, here and in the app';
  return new Option('--seed <seed>', description).argParser(parseSeed);
}

/** Tells the seed that it makes up, so that the game can be had again. */
export async function freshSeed(stderr: Output): Promise<string> {
  const seed = randomUUID().slice(0, 8);
  await print(stderr, `Seed: ${seed}`);
  return seed;
}
