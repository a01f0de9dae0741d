import { useEffect, useEffectEvent } from 'react';

/** Calls `onTick` every `everyMs`, for as long as `isRunning`. */
export function useTicking(isRunning: boolean, everyMs: number, onTick: () => void): void {
  const tick = useEffectEvent(onTick);
  useEffect(() => {
    if (!isRunning) return;
    const ticking = setInterval(tick, everyMs);
    return () => clearInterval(ticking);
  }, [isRunning, everyMs]);
}
