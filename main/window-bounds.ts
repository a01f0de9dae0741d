import { clamp } from '../core/clamp';

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const SMALLEST = { width: 800, height: 600 };
const USUAL = { width: 1280, height: 800 };

/** The remembered bounds, moved and shrunk to lie inside a screen's work area; else its centre. */
export function boundsWithin(area: Bounds, remembered?: Bounds): Bounds {
  const wanted = remembered ?? USUAL;
  const width = clamp(wanted.width, SMALLEST.width, area.width);
  const height = clamp(wanted.height, SMALLEST.height, area.height);
  const [spareX, spareY] = [area.width - width, area.height - height];
  return {
    x: clamp(remembered?.x ?? area.x + Math.round(spareX / 2), area.x, area.x + spareX),
    y: clamp(remembered?.y ?? area.y + Math.round(spareY / 2), area.y, area.y + spareY),
    width,
    height,
  };
}
