import { engine, rankOf } from '../search/wasm';
import type { Layout } from './layouts';

// Every host has these, but TypeScript keeps their types with the DOM's.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** A weight is stored as one signed byte: its square root, in steps of one part in this many. */
const STEPS = 40;

function symmetries(cells: readonly number[], size: number): (readonly number[])[] {
  const turn = (cell: number): number => (cell % size) * size + size - 1 - Math.floor(cell / size);
  const reflect = (cell: number): number => (cell % size) * size + Math.floor(cell / size);
  const found = [];
  for (let turned = cells; found.length < 8; turned = turned.map(turn)) {
    found.push(turned, turned.map(reflect));
  }
  return found;
}

/** Gives the engine a table's shape, and returns the place in its memory for the weights. */
export function arrangeTable({ size, goals, topTile, tuples }: Layout): Float32Array {
  const { memory, TUPLES, WEIGHTS, SHARED_WEIGHTS } = engine();
  const ranks = rankOf(topTile) + 1;
  const length = tuples[0]?.length ?? 0;
  const startOf = (tuple: number): number => SHARED_WEIGHTS.value + tuple * ranks ** length;
  const placed = tuples.flatMap((cells, tuple) =>
    symmetries(cells, size).map((image) => [startOf(tuple), ...image]),
  );
  new Int32Array(memory.buffer, TUPLES.value).set(placed.flat());
  engine().setTable(placed.length, length, ranks, rankOf(goals[0]));
  return new Float32Array(memory.buffer, WEIGHTS.value, startOf(tuples.length));
}

export function encodeWeights(weights: Float32Array): string {
  const bytes = Array.from(weights, (weight) => {
    const root = Math.min(127, Math.round(Math.sqrt(Math.abs(weight)) * STEPS));
    return String.fromCharCode(128 + Math.sign(weight) * root);
  });
  return `${btoa(bytes.join('')).replace(/.{100}(?=.)/g, '$&\n')}\n`;
}

export function decodeWeights(text: string): Float32Array {
  const bytes = atob(text);
  return new Float32Array(bytes.length).map((_, at) => {
    const root = (bytes.charCodeAt(at) - 128) / STEPS;
    return root * Math.abs(root);
  });
}
