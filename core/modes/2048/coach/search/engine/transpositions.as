// The values of boards met before. A slot holds a key, a stamp and a value, and a newcomer always
// takes it. A stamp is the era plus a depth, so a new era outdates every slot without touching one.

const SLOT: i32 = 16;
const STAMP: usize = 8;
const VALUE: usize = 12;

// Most boards are on the last round. They are cheap to value and recur soon or never, so they get
// a small table that stays in the processor's cache, and push no dearer board out of the large one.
const SMALL_BITS: i32 = 14;
const LARGE_BITS: i32 = 20;
const SMALL = memory.data(SLOT << SMALL_BITS, SLOT);
const LARGE = memory.data(SLOT << LARGE_BITS, SLOT);

const DEPTHS: u32 = 128;
let era: u32 = 0;
let largeBits: i32 = 0;

/** Forgets every board, so that no answer depends on what was asked before it. */
export function forget(depth: i32): void {
  // A shallow search keeps to one corner of the large table, again for the cache's sake.
  largeBits = min(LARGE_BITS, 2 * depth + 3);
  era += DEPTHS;
  if (era != 0) return;
  memory.fill(SMALL, 0, SLOT << SMALL_BITS);
  memory.fill(LARGE, 0, SLOT << LARGE_BITS);
}

export function slotOf(key: u64, isLastRound: bool): usize {
  const hash = (key ^ (key >> 29)) * 0x9e3779b97f4a7c15;
  const bits = select(SMALL_BITS, largeBits, isLastRound);
  return select(SMALL, LARGE, isLastRound) + usize(hash >> (64 - bits)) * SLOT;
}

/** Whether the slot holds this board, searched at least this deep. */
export function holds(slot: usize, key: u64, depth: i32): bool {
  return load<u64>(slot) == key && load<u32>(slot, STAMP) >= era + depth;
}

export function recall(slot: usize): f64 {
  return load<f32>(slot, VALUE);
}

/** Gives the value back as it was stored, so that finding it again changes nothing. */
export function remember(slot: usize, key: u64, depth: i32, value: f64): f64 {
  store<u64>(slot, key);
  store<u32>(slot, era + depth, STAMP);
  store<f32>(slot, f32(value), VALUE);
  return f32(value);
}
