import type { DOMAttributes } from 'react';

/** Reports a piece while the pointer is over it, or it has the focus. */
export function pointingAt<Piece>(
  piece: Piece | undefined,
  onPoint: ((piece: Piece | undefined) => void) | undefined,
): DOMAttributes<HTMLElement> {
  const point = (): void => onPoint?.(piece);
  const leave = (): void => onPoint?.(undefined);
  return { onPointerEnter: point, onPointerLeave: leave, onFocus: point, onBlur: leave };
}
