import { clamp } from 'es-toolkit';

export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A 1366×768 screen at 125% leaves 566 above the taskbar. */
const SMALLEST = { width: 800, height: 540 };
const USUAL = { width: 1280, height: 800 };

/** Never more than the screen has, or the window's foot would be out of reach. */
export function leastSizeWithin(area: Bounds): { minWidth: number; minHeight: number } {
  return {
    minWidth: Math.min(SMALLEST.width, area.width),
    minHeight: Math.min(SMALLEST.height, area.height),
  };
}

/** The remembered bounds, moved and shrunk to lie inside a screen's work area; else its centre. */
export function boundsWithin(area: Bounds, remembered?: Bounds): Bounds {
  const wanted = remembered ?? USUAL;
  const { minWidth, minHeight } = leastSizeWithin(area);
  const width = clamp(wanted.width, minWidth, area.width);
  const height = clamp(wanted.height, minHeight, area.height);
  const spareX = area.width - width;
  const spareY = area.height - height;
  return {
    x: clamp(remembered?.x ?? area.x + Math.round(spareX / 2), area.x, area.x + spareX),
    y: clamp(remembered?.y ?? area.y + Math.round(spareY / 2), area.y, area.y + spareY),
    width,
    height,
  };
}
