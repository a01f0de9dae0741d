import { mustLoad } from '../../../content/source';
import { generateExpedition } from '../expedition/generator/generate';
import { format } from '../format';
import { generateWorld } from '../generator/generate';
import type { Options } from '../position';
import type { World } from '../world';
import longTuesday from './the-long-tuesday.yaml?raw';

let written: World | undefined;

export function builtInWorld({ size, expedition }: Options, seed: string): World {
  if (expedition) return generateExpedition(seed, expedition);
  if (size) return generateWorld(seed, size);
  const file = { name: 'the-long-tuesday.yaml', text: longTuesday };
  return (written ??= mustLoad(format.load([file])));
}
