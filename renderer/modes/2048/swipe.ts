import { useRef, type DOMAttributes } from 'react';
import type { Direction } from '../../../core/modes/2048/board';

const SWIPE_PX = 28;

/** One direction for each drag, given as soon as the drag is long enough to tell. */
export function useSwipe(onSwipe: (direction: Direction) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ button, clientX: x, clientY: y, currentTarget, pointerId }) {
      if (button !== 0) return;
      start.current = { x, y };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX, clientY }) {
      if (!start.current) return;
      const across = clientX - start.current.x;
      const down = clientY - start.current.y;
      if (Math.hypot(across, down) < SWIPE_PX) return;
      start.current = undefined;
      if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
      else onSwipe(down > 0 ? 'down' : 'up');
    },
    onLostPointerCapture: () => void (start.current = undefined),
  };
}
