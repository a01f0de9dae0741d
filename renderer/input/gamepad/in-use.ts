import { useSyncExternalStore } from 'react';
import type { Make } from './buttons';

export interface PadInUse {
  readonly make: Make;
  /** The place of the chosen key, while letters are being picked for the field that has the focus. */
  readonly letter?: number;
}

let inUse: PadInUse | undefined;
const listeners = new Set<() => void>();

export const padInUse = (): PadInUse | undefined => inUse;

/** A pad is in use from a press of its own until the next of a key or the mouse. */
export function setPadInUse(pad: PadInUse | undefined): void {
  if (pad?.make === inUse?.make && pad?.letter === inUse?.letter) return;
  inUse = pad;
  document.documentElement.toggleAttribute('data-pad', pad !== undefined);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function usePad<Selected>(select: (pad: PadInUse | undefined) => Selected): Selected {
  return useSyncExternalStore(subscribe, () => select(inUse));
}
