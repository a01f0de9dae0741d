/** Slides one line of ranks towards `start`, into the same cells of `to`. Says whether it moved. */
export function slideLine(
  from: Uint16Array,
  to: Uint16Array,
  start: number,
  step: number,
  size: number,
): boolean {
  const end = start + size * step;
  let free = start;
  let mergeable = 0;
  let moved = false;
  for (let cell = start; cell !== end; cell += step) {
    const rank = from[cell] ?? 0;
    to[cell] = 0;
    if (rank === 0) continue;
    if (rank === mergeable) {
      to[free - step] = rank + 1;
      mergeable = 0;
      moved = true;
    } else {
      to[free] = mergeable = rank;
      moved ||= free !== cell;
      free += step;
    }
  }
  return moved;
}
