// A page has no coach, no worker, no battle report and no old saves. Its build puts this in their place.

export function startWorker(): never {
  throw new Error('A published page has no worker.');
}

export function GameReport(): null {
  return null;
}
