import { createContext, useEffect, useState } from 'react';

/** About as long as a reward takes to turn over. */
const SETTLING_MS = 700;

/** True just after a fight has ended, when a press may still be meant for its last round. */
export const SettlingContext = createContext(false);

/**
 * `isLive` is false after an undo or a leap, which no stray press follows. With `followsFight`, the fight was on
 * another screen.
 */
export function useSettling(isFighting: boolean, isLive: boolean, followsFight = false): boolean {
  const [state, setState] = useState({ isFighting, isSettling: followsFight && isLive });
  if (state.isFighting !== isFighting) setState({ isFighting, isSettling: !isFighting && isLive });
  useEffect(() => {
    if (!state.isSettling) return;
    const timer = setTimeout(() => setState({ ...state, isSettling: false }), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [state]);
  return state.isSettling;
}
