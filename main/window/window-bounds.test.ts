import { expect, test } from 'vitest';
import { boundsWithin, leastSizeWithin } from './window-bounds';

const laptop = { x: 0, y: 30, width: 1366, height: 738 };

test.each([
  ['a first window is centred, and no larger than the screen', undefined, [43, 30, 1280, 738]],
  ['a window that fits stays put', [100, 60, 900, 650], [100, 60, 900, 650]],
  ['a window from an unplugged screen comes back', [3000, -900, 900, 650], [466, 30, 900, 650]],
  ['a window from a larger screen shrinks', [10, 40, 2400, 1300], [0, 30, 1366, 738]],
  ['a tiny window grows', [100, 60, 1, -5], [100, 60, 800, 540]],
])('%s', (_name, before, after) => {
  const toBounds = ([x, y, width, height]) => ({ x, y, width, height });
  expect(boundsWithin(laptop, before && toBounds(before))).toEqual(toBounds(after));
});

test.each([
  ['125%', { width: 1093, height: 566 }, 540],
  ['150%', { width: 911, height: 464 }, 464],
])('the window fits a 1366×768 screen at %s', (_scale, size, minHeight) => {
  const area = { x: 0, y: 0, ...size };
  expect(boundsWithin(area)).toEqual(area);
  expect(leastSizeWithin(area)).toEqual({ minWidth: 800, minHeight });
});
