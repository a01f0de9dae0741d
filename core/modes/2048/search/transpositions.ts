/** What `recall` gives for a board that it does not hold. No value is negative. */
export const UNKNOWN = -1;

const MOST_SLOT_BITS = 20;
const WORDS = 4;
const [HIGH, LOW, STAMP, VALUE] = [0, 1, 2, 3];
const DEPTHS = 256;
const LAST_ERA = 2 ** 30;

/** The values of boards met before, in a fixed 16 MB. A newcomer takes its slot from any other. */
export interface Transpositions {
  /** Forgets everything, so that no answer depends on what was asked before it. */
  readonly reset: (depth: number) => void;
  /** The value of the board with this key, if it was searched at least this deep. */
  readonly recall: (high: number, low: number, depth: number) => number;
  readonly remember: (high: number, low: number, depth: number, value: number) => void;
}

function createTranspositions(): Transpositions {
  const words = new Int32Array(WORDS << MOST_SLOT_BITS);
  const values = new Float32Array(words.buffer);
  // A stamp is the era plus a depth, so a new era outdates every slot without touching one.
  let era = 0;
  let shift = 0;

  const slotOf = (high: number, low: number): number =>
    (Math.imul(Math.imul(high, 0x9e3779b1) ^ low ^ (high >>> 15), 0x85ebca6b) >>> shift) * WORDS;

  return {
    reset(depth) {
      // A shallow search keeps to a corner of the table that fits the processor's cache.
      shift = 32 - Math.min(MOST_SLOT_BITS, 6 + 2 * depth);
      era = (era + DEPTHS) % LAST_ERA;
      if (era === 0) words.fill(0);
    },
    recall(high, low, depth) {
      const slot = slotOf(high, low);
      const holds =
        words[slot + HIGH] === high &&
        words[slot + LOW] === low &&
        (words[slot + STAMP] ?? 0) >= era + depth;
      return holds ? (values[slot + VALUE] ?? 0) : UNKNOWN;
    },
    remember(high, low, depth, value) {
      const slot = slotOf(high, low);
      words[slot + HIGH] = high;
      words[slot + LOW] = low;
      words[slot + STAMP] = era + depth;
      values[slot + VALUE] = value;
    },
  };
}

let shared: Transpositions | undefined;

export function transpositions(): Transpositions {
  return (shared ??= createTranspositions());
}
