import { mustLoad } from '../../../content/source';
import { format } from '../format';
import { generateWorld } from '../generator/generate';
import type { Options } from '../position';
import type { World } from '../world';
import longTuesday from './the-long-tuesday.yaml?raw';

let written: World | undefined;

export function builtInWorld({ size }: Options, seed: string): World {
  if (size) return generateWorld(seed, size);
  const file = { name: 'the-long-tuesday.yaml', text: longTuesday };
  return (written ??= mustLoad(format.load([file])));
}
